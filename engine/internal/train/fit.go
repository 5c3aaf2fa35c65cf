package train

import (
	"math"
	"math/rand/v2"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/eval"
)

const (
	epochs = 2
	// learningRate is the length of a step, in points. It falls to zero in the course of a fit.
	learningRate = 12
	// damping shortens the first steps of a feature, so that one seldom seen stays near zero.
	damping = 3
)

// A model is the weights while they are being fitted, in points and unrounded.
type model struct {
	cells    []cell
	active   eval.Active
	features []eval.Feature
}

type cell struct {
	lanes [eval.Lanes]float32
	// squaredErrors is the sum of the squared errors seen. The more of it, the shorter the steps: AdaGrad.
	squaredErrors float32
}

// fit finds weights by logistic regression, with stochastic gradient descent. It shuffles the samples.
func fit(samples []sample) *eval.Weights {
	m := model{cells: make([]cell, eval.FeaturesAndParents)}
	random := rand.New(rand.NewPCG(1, 0))
	random.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
	steps := epochs * len(samples)
	for step := range steps {
		m.learn(samples[step%len(samples)], learningRate*float32(steps-step)/float32(steps))
	}
	return m.rounded()
}

// evaluate follows [eval.Weights.Evaluate]. It also says how much each lane moves the score, and leaves p's features in m.
func (m *model) evaluate(p board.Position) (score float32, slopes [eval.Lanes]float32) {
	m.features = m.features[:0]
	for _, f := range m.active.Find(p) {
		m.features = eval.Parents(append(m.features, f), f)
	}
	var early, late, ahead, behind float32
	for _, f := range m.features {
		lanes := &m.cells[f].lanes
		early, late = early+lanes[eval.Early], late+lanes[eval.Late]
		ahead, behind = ahead+lanes[eval.Ahead], behind+lanes[eval.Behind]
	}
	phase := float32(eval.Phase(p)) / eval.Phases
	lead := float32(eval.Material(p)) + early*phase + late*(1-phase)
	lane, stretch := eval.Ahead, ahead
	if lead < 0 {
		lane, stretch = eval.Behind, behind
	}
	stretch = min(max(eval.Unstretched+stretch, eval.LeastStretch), eval.MostStretch) / eval.Unstretched
	// Each phase teaches the other a little, since most patterns are worth about the same in both.
	const shared = 0.25
	slopes[eval.Early], slopes[eval.Late] = stretch*(shared+(1-shared)*phase), stretch*(1-(1-shared)*phase)
	slopes[lane] = min(max(2*lead/eval.Unstretched, -1), 1)
	return lead * stretch, slopes
}

func (m *model) learn(s sample, learningRate float32) {
	score, slopes := m.evaluate(s.position())
	miss := float32(s.share() - expected(float64(score)))
	for _, f := range m.features {
		c := &m.cells[f]
		c.squaredErrors += miss * miss
		step := learningRate * miss / float32(math.Sqrt(float64(c.squaredErrors+damping)))
		c.lanes[0] += step * slopes[0]
		c.lanes[1] += step * slopes[1]
		c.lanes[2] += step * slopes[2]
		c.lanes[3] += step * slopes[3]
	}
}

// rounded adds to each feature the weights of its parents.
func (m *model) rounded() *eval.Weights {
	weights := new(eval.Weights)
	for f := range eval.Features {
		var lanes [eval.Lanes]int16
		m.features = eval.Parents(append(m.features[:0], f), f)
		for lane := range lanes {
			var sum float64
			for _, parent := range m.features {
				sum += float64(m.cells[parent].lanes[lane])
			}
			lanes[lane] = int16(min(max(math.Round(sum*eval.Grain), -eval.MostLane), eval.MostLane))
		}
		weights[f] = eval.Pack(lanes)
	}
	return weights
}

// rmsError is the root of the mean squared error in the share of the points that an evaluation expects.
func rmsError(evaluate func(board.Position) eval.Score, samples []sample) float64 {
	var sum float64
	for _, s := range samples {
		miss := s.share() - expected(float64(evaluate(s.position())))
		sum += miss * miss
	}
	return math.Sqrt(sum / float64(len(samples)))
}
