// Package study takes positions apart: the explorer of one-dimensional checkers, and its grid of solved games.
package study

import (
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/line"
)

// Solver solves lines. Like a play.Thinker it returns at once, and answers between taps.
type Solver interface {
	Solve(record game.Record, progress func(Progress), answer func(Analysis, error)) play.Cancel
}

// Progress is how much work the solver has done.
type Progress struct {
	Positions int64
	// Full is the share of its memory that it has used.
	Full play.Percent
}

// Value is what the solver has proved of a position or a move.
type Value line.Value

// Option is a legal move and its value.
type Option struct {
	Move  game.Notation
	Value Value
}

// Analysis is all that the solver could prove about a position.
type Analysis struct {
	Value Value
	// Options holds every legal move, the best first.
	Options []Option
	// Best is a line of best play, as far as it is known.
	Best     []game.Notation
	Zugzwang line.Verdict
}

// Describe puts the engine's analysis in the app's terms, in which a pass is not a move.
func Describe(analysis line.Analysis) Analysis {
	described := Analysis{Value: Value(analysis.Value), Zugzwang: analysis.Zugzwang}
	for _, option := range analysis.Moves {
		described.Options = append(described.Options, Option{game.Notation(option.Move.String()), Value(option.Value)})
	}
	for _, move := range analysis.Line {
		if !move.IsPass() {
			described.Best = append(described.Best, game.Notation(move.String()))
		}
	}
	return described
}

// Side returns the winner, if it is known.
func (v Value) Side() (winner game.Side, known bool) { return game.LineSide(v.Winner), v.Known }

// String is such as "Pennies win in 12 moves". Moves are counted for both sides together.
func (v Value) String() string {
	winner, known := v.Side()
	wins := game.Line.Words().Sides[winner] + " win"
	switch {
	case !known:
		return "Too big to solve"
	case !v.Timed:
		return wins
	case v.Plies == 1:
		return wins + " in 1 move"
	}
	return fmt.Sprintf("%s in %d moves", wins, v.Plies)
}

// explain says whether the side to move is in zugzwang, and what the solver had to leave open.
func (a Analysis) explain(mover game.Side) string {
	side := game.Line.Words().Sides[mover]
	if !a.Value.Known {
		return "This line needs more memory than the solver may use, and it never guesses. Play on to make it smaller."
	}
	text := map[line.Verdict]string{
		line.Yes:     side + " are in zugzwang: they would win if they could pass.",
		line.No:      side + " are not in zugzwang: having to move does not cost them the game.",
		line.Unknown: "Whether " + side + " are in zugzwang is too big to solve.",
	}[a.Zugzwang]
	if !a.Value.Timed {
		text += " The winner is certain, but the length of best play is too big to solve."
	}
	return text
}
