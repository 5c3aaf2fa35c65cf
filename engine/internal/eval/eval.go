// Package eval judges quiet positions without searching.
//
// A judgement is for the side to move, depends on the position alone, allocates nothing, and does not change when the
// board is turned round and the colours are exchanged.
package eval

import "doublecorner/engine/internal/board"

// A Score is an advantage for the side to move, in hundredths of a man.
type Score int

const (
	// Man is the worth of a man.
	Man Score = 100
	// King is the worth of a king.
	King Score = 130
	// Limit is beyond every judgement, which leaves greater scores free to stand for known results.
	Limit Score = 10000
)

// Material is the lead in men and kings of the side to move.
func Material(p board.Position) Score { return worth(p.Own(), p.Kings()) - worth(p.Foe(), p.Kings()) }

func worth(pieces, kings board.Set) Score {
	return Man*Score(pieces.Count()) + (King-Man)*Score((pieces&kings).Count())
}
