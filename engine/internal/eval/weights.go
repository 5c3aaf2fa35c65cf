package eval

import "doublecorner/engine/internal/board"

// The lanes of a weight. A position's lead is its material plus a blend of Early and Late. Ahead and Behind then
// stretch or shrink a lead or a deficit, since some advantages are easier to turn into a win than others.
const (
	Early = iota
	Late
	Ahead
	Behind
	Lanes
)

const (
	// Grain is how many units of a lane make one point of a [Score].
	Grain = 2
	// Phases is the [Phase] of a full board.
	Phases = 20
	// Unstretched is the stretch that leaves a lead as it is. The lanes add to it.
	Unstretched = 128
	// LeastStretch is as far as a lead can shrink.
	LeastStretch = 8
	// MostStretch is as far as a lead can grow.
	MostStretch = 384
)

// Phase is how much the Early lane counts, out of [Phases].
func Phase(p board.Position) int { return max(p.Count()-4, 0) }

// A Weight is what one feature is worth. It holds its lanes in 16 bits each, so that one addition sums them all.
type Weight int64

// Pack makes a weight of its lanes.
func Pack(lanes [Lanes]int16) Weight {
	return Weight(lanes[0]) + Weight(lanes[1])<<16 + Weight(lanes[2])<<32 + Weight(lanes[3])<<48
}

// lane extracts one lane. It rounds, because a negative lane borrows one from the lane above it.
func (w Weight) lane(lane int) int { return int(int16((w + 1<<(16*lane)>>1) >> (16 * lane))) }

// Weights is the learned evaluation.
type Weights [Features]Weight

// Evaluate judges p by its features.
func (w *Weights) Evaluate(p board.Position) Score {
	var sum Weight
	var active Active
	for _, f := range active.Find(p) {
		sum += w[f]
	}
	phase := Phase(p)
	lead := int(Material(p))*Phases*Grain + sum.lane(Early)*phase + sum.lane(Late)*(Phases-phase)
	stretch := sum.lane(Ahead)
	if lead < 0 {
		stretch = sum.lane(Behind)
	}
	stretch = min(max(Unstretched*Grain+stretch, LeastStretch*Grain), MostStretch*Grain)
	return min(max(Score(lead*stretch/(Phases*Grain*Unstretched*Grain)), -Limit/2), Limit/2)
}
