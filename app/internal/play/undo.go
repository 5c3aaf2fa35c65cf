package play

import (
	"slices"

	"doublecorner/app/internal/game"
)

// Undo takes back the last thing that a person did, with whatever the computer did in answer:
// the hops of an unfinished jump, a resignation or an agreed draw, or a move.
func (t *Table) Undo() {
	if !t.canUndo() {
		return
	}
	if t.hand.midJump() {
		t.TakeBack()
		return
	}
	match := &t.state.Match
	t.state.Scores.remove(match, t.ending())
	t.state.unclimb(t.ending())
	if match.Declared.Over() {
		match.Declared = game.Ending{}
	} else {
		match.Moves = slices.Clip(match.Moves[:t.lastOwnMove()])
	}
	match.Estimating = false
	*match = match.underRepetition(t.state.Setup.Repetition)
	t.replay()
	t.advance()
}

func (t *Table) canUndo() bool { return t.hand.midJump() || t.touched() }

// touched reports whether a person has done anything in this game.
func (t *Table) touched() bool { return t.state.Match.Declared.Over() || t.lastOwnMove() >= 0 }

// lastOwnMove returns the index of the last move that a person made, or -1. Nobody made the moves of a ballot.
func (t *Table) lastOwnMove() int {
	for i, move := range slices.Backward(t.game.Played()) {
		if t.state.Match.isPerson(move.Side) && i >= t.state.Match.Ballot.Plies() {
			return i
		}
	}
	return -1
}
