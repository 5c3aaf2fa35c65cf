package endgame

import (
	"strconv"

	"doublecorner/engine/internal/board"
)

// A Value is how a position ends for the side to move, with best play. The opponent's value is its negative.
type Value int8

// The values. Unknown is the answer for a position with more pieces than the tables hold.
const (
	Loss Value = iota - 1
	Draw
	Win
	Unknown
)

func (v Value) String() string { return [...]string{"loss", "draw", "win", "unknown"}[v-Loss] }

// A Verdict is a value at a draw count of zero, with its distance: the plies up to and including the next capture or
// man's move, or to the end of the game, when the winner hurries and the loser stalls. The greater verdict is the
// better for the side to move, and zero is a draw.
type Verdict int8

// atOnce is a win at distance zero. It is above every distance that the draw rule allows.
const atOnce = 100

// In is the verdict for the value at a distance.
func (v Value) In(plies int) Verdict { return Verdict(v) * Verdict(atOnce-plies) }

// Value is the value at a draw count of zero.
func (v Verdict) Value() Value { return Value(max(-1, min(1, v))) }

// Plies is the distance, and zero for a draw.
func (v Verdict) Plies() int {
	if v == 0 {
		return 0
	}
	return atOnce - int(max(v, -v))
}

// At is the value at a draw count: a win that would come too late is a draw.
func (v Verdict) At(quietPlies int) Value {
	if quietPlies+v.Plies() > board.DrawPlies {
		return Draw
	}
	return v.Value()
}

// Before is the verdict for the side whose king's step led to this position.
func (v Verdict) Before() Verdict { return (-v.At(1)).In(v.Plies() + 1) }

// String is "draw", or the value and the distance, as in "win 19".
func (v Verdict) String() string {
	if v == 0 {
		return Draw.String()
	}
	return v.Value().String() + " " + strconv.Itoa(v.Plies())
}
