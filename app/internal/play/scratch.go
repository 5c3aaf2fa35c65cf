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

// Rehearsing returns a table that saves nothing, at the end of a checked record, with the reader on the side to move
// against Hard, and a critic of his moves.
func Rehearsing(record game.Record, thinker Thinker, critic Critic) *Table {
	t := Replaying(record)
	t.thinker, t.critic = thinker, critic
	t.seat(Match{Record: t.state.Match.Record, Opponent: Hard, Player: t.game.Turn()})
	return t
}

// Restart sets the game out again, with everyone on the same side.
func (t *Table) Restart() { t.seat(t.dealMatch(t.state.Match.Opponent, t.state.Match.Player)) }

// Leave abandons the computer's work for a table that is no longer wanted.
func (t *Table) Leave() { t.stopThinking() }

// Moves lists the legal moves.
func (t *Table) Moves() []game.Move { return t.game.Moves() }
