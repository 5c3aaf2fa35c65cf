package play

import (
	"slices"

	"doublecorner/app/internal/game"
)

// Scratch returns a table that saves nothing, with the reader on the side to move.
// It is for the app's own setups and for checked ones, and panics on one that the rules refuse.
func Scratch(setup game.Setup, opponent Opponent, thinker Thinker) *Table {
	setup, first, err := setup.Checked()
	if err != nil {
		panic(err)
	}
	t := &Table{kind: setup.Kind, thinker: thinker, saver: Unsaved[State]{}, seeds: func() Seed { return 0 }}
	t.state = State{Setup: setup, Scores: Scores{}}
	t.seat(t.dealMatch(opponent, first))
	return t
}

// Replaying returns a table that saves nothing, at the end of a checked record, with the reader on both sides.
func Replaying(record game.Record) *Table {
	t := Scratch(record.Setup, Friend, nil)
	record.Setup, record.Moves = t.state.Setup, slices.Clone(record.Moves)
	t.seat(Match{Record: record, Opponent: Friend})
	return t
}

// Restart sets the game out again, with everyone on the same side.
func (t *Table) Restart() { t.seat(t.dealMatch(t.state.Match.Opponent, t.state.Match.Player)) }
