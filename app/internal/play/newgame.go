package play

import (
	"slices"

	"doublecorner/app/internal/game"
)

// shelfSize bounds what is written to storage on every move.
const shelfSize = 10

// NewGame starts a game with the current settings. Against the computer, the player changes side.
func (t *Table) NewGame() { t.startAgainst(t.state.Match.Opponent) }

// SetOpponent changes the opponent: in this game if it has not begun, otherwise in a new one.
func (t *Table) SetOpponent(opponent Opponent) {
	match := t.state.Match
	switch {
	case opponent == match.Opponent:
	case t.touched():
		t.startAgainst(opponent)
	default:
		t.seat(t.newMatch(match.Setup, opponent, match.Player))
	}
}

// Follow starts the game that a link describes, the player taking the side to move.
// A faulty link changes nothing.
func (t *Table) Follow(link Link) error {
	setup := t.state.Setup
	setup.Start = link.Start
	start, err := game.Replay(game.Record{Setup: setup})
	if err != nil {
		return err
	}
	setup.Start = start.Position()
	if link.Opponent == "" {
		link.Opponent = t.state.Match.Opponent
	}
	if t.worthKeeping() || len(t.state.Shelf) == 0 {
		t.shelve()
	}
	t.seat(t.newMatch(setup, link.Opponent, start.Turn()))
	return nil
}

// Resume brings back a game from the shelf, the latest being 0.
func (t *Table) Resume(index int) {
	if index >= len(t.state.Shelf) {
		return
	}
	match := t.state.Shelf[index]
	t.state.Shelf = slices.Delete(t.state.Shelf, index, index+1)
	t.putAway()
	t.seat(match)
}

func (t *Table) startAgainst(opponent Opponent) {
	match := t.newMatch(t.state.Setup, opponent, t.state.Match.nextPlayer())
	t.putAway()
	t.seat(match)
}

func (t *Table) newMatch(setup game.Setup, opponent Opponent, player game.Side) Match {
	return Match{Record: game.Record{Setup: setup}, Opponent: opponent, Player: player, Seed: t.seeds()}
}

func (t *Table) seat(match Match) {
	t.state.Match = match
	t.replay()
	t.commit()
}

// putAway shelves the game if someone might want to finish it.
func (t *Table) putAway() {
	if t.worthKeeping() && t.phase() != Over {
		t.shelve()
	}
}

// worthKeeping reports whether the game holds anything that New game could not make again.
func (t *Table) worthKeeping() bool {
	return t.touched() || t.state.Match.Start != t.state.Setup.Start
}

func (t *Table) shelve() {
	shelf := slices.Insert(t.state.Shelf, 0, t.state.Match)
	t.state.Shelf = shelf[:min(len(shelf), shelfSize)]
}
