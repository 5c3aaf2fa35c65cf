package match

import (
	"fmt"
	"math"
)

// A Tally is the first player's results so far.
type Tally struct {
	Wins, Draws, Losses int
	// pairs counts the pairs of games by the half points won. The two games of an opening are not independent, so it
	// is pairs that the statistics count.
	pairs [5]int
}

// Add counts the two games of one opening.
func (t *Tally) Add(pair [2]Game) {
	for _, game := range pair {
		*[...]*int{&t.Losses, &t.Draws, &t.Wins}[game.Halves]++
	}
	t.pairs[pair[0].Halves+pair[1].Halves]++
}

// Games is the number of games counted.
func (t Tally) Games() int { return t.Wins + t.Draws + t.Losses }

// Score is the share of the points won.
func (t Tally) Score() float64 { return (float64(t.Wins) + float64(t.Draws)/2) / float64(t.Games()) }

// variance is that of the score. One imagined pair, spread over all five results, keeps a short run of equal results
// from passing for certainty.
func (t Tally) variance() float64 {
	var squares float64
	for halves, count := range t.pairs {
		off := float64(halves)/4 - t.Score()
		squares += (float64(count) + 1.0/5) * off * off
	}
	pairs := float64(t.Games() / 2)
	return squares / pairs / pairs
}

// Interval is the 95% confidence interval of the score.
func (t Tally) Interval() (low, high float64) {
	margin := 1.96 * math.Sqrt(t.variance())
	return max(t.Score()-margin, 0), min(t.Score()+margin, 1)
}

func (t Tally) String() string {
	low, high := t.Interval()
	return fmt.Sprintf("%d wins, %d draws, %d losses: %.1f%% (95%% interval %.1f%% to %.1f%%), Elo %+.0f (%+.0f to %+.0f)",
		t.Wins, t.Draws, t.Losses, 100*t.Score(), 100*low, 100*high, elo(t.Score()), elo(low), elo(high))
}

func elo(score float64) float64 { return 400 * math.Log10(score/(1-score)) }

func scoreAt(elo float64) float64 { return 1 / (1 + math.Pow(10, -elo/400)) }

// A Verdict is what a sequential test has found.
type Verdict string

// The verdicts.
const (
	Undecided Verdict = "undecided"
	Stronger  Verdict = "stronger"
	NoGain    Verdict = "no gain"
)

// Test is a sequential probability ratio test of "the first player is gain Elo stronger" against "they are equal". It
// may be asked after every pair, and errs one time in twenty either way.
func (t Tally) Test(gain float64) (verdict Verdict, logRatio float64) {
	const even = 0.5
	hoped, bound := scoreAt(gain), math.Log(0.95/0.05)
	logRatio = (hoped - even) * (2*t.Score() - even - hoped) / (2 * t.variance())
	switch {
	case logRatio >= bound:
		return Stronger, logRatio
	case logRatio <= -bound:
		return NoGain, logRatio
	}
	return Undecided, logRatio
}
