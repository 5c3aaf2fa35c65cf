package play

import "slices"

// shelfSize bounds what is written to storage on every move.
const shelfSize = 10

// Shelved is a game on the shelf, as a list shows it.
type Shelved struct {
	Opponent Opponent
	Plies    int
	Board    Board
}

// Shelf describes the games that Resume can bring back, in its order.
func (t *Table) Shelf() []Shelved {
	var shelf []Shelved
	for _, match := range t.state.Shelf {
		board := Picture(match.mustReplay())
		board.Near = match.near()
		shelf = append(shelf, Shelved{match.Opponent, len(match.Moves), board})
	}
	return shelf
}

// Resume brings back a game from the shelf, the latest being 0.
func (t *Table) Resume(index int) {
	if index >= len(t.state.Shelf) {
		return
	}
	match := t.state.Shelf[index]
	t.state.Shelf = slices.Delete(t.state.Shelf, index, index+1)
	t.putAway()
	t.keepSetup(match.Setup)
	t.seat(match)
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
