package play

import (
	"slices"

	"doublecorner/app/internal/game"
)

// shelfSize bounds what is written to storage on every move.
const shelfSize = 10

// Shelved is a game on the shelf, as a list shows it.
type Shelved struct {
	Setup    game.Setup
	Opponent Opponent
	Plies    int
	Board    Board
}

// Shelf describes the games that Resume can bring back, in its order.
func (t *Table) Shelf() []Shelved {
	var shelf []Shelved
	for _, place := range t.resumable() {
		match := t.state.Shelf[place]
		board := Picture(match.mustReplay())
		board.Near = match.near()
		shelf = append(shelf, Shelved{match.Setup, match.Opponent, len(match.Moves), board})
	}
	return shelf
}

// Resume brings back a game from the shelf, the latest being 0.
func (t *Table) Resume(index int) {
	places := t.resumable()
	if index >= len(places) {
		return
	}
	place := places[index]
	match := t.state.Shelf[place]
	t.state.Shelf = slices.Delete(t.state.Shelf, place, place+1)
	t.state.Match.Displacing = false
	match.Displacing = t.putAway()
	t.keepSetup(match.Setup)
	t.seat(match.underRepetition(t.state.Setup.Repetition))
}

// putAway shelves the game if someone might want to finish it. It reports whether the latest game on the shelf is
// now the last that the player was at.
func (t *Table) putAway() bool { return t.putAwayIf(t.worthKeeping()) }

// putAwayIf never shelves a game that is over.
func (t *Table) putAwayIf(wanted bool) bool {
	if wanted && t.phase() != Over {
		t.shelve()
		return true
	}
	return t.state.Match.Displacing && !t.touched()
}

// worthKeeping reports whether the game holds anything that New game could not make again.
func (t *Table) worthKeeping() bool {
	return t.touched() || t.state.Match.Start != t.state.Setup.Start
}

// resumable lists the places on the shelf of the games that can go on. Earlier versions shelved finished ones too.
func (t *Table) resumable() (places []int) {
	for place, match := range t.state.Shelf {
		if !match.over() {
			places = append(places, place)
		}
	}
	return places
}

// offersResume reports whether the game that this one replaced should be one tap away.
func (t *Table) offersResume() bool {
	return t.state.Match.Displacing && len(t.state.Shelf) > 0 && !t.touched() && t.proposal == nil && !t.state.Shelf[0].over()
}

// shelve makes room on a full shelf by dropping the oldest game that is over or not begun, or else the oldest.
func (t *Table) shelve() {
	shelf := t.state.Shelf
	if len(shelf) >= shelfSize {
		spare := len(shelf) - 1
		for i, match := range shelf {
			if !match.unfinished() {
				spare = i
			}
		}
		shelf = slices.Delete(shelf, spare, spare+1)
	}
	t.state.Shelf = slices.Insert(shelf, 0, t.state.Match)
}
