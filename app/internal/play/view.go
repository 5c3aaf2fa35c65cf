package play

import "doublecorner/app/internal/game"

// View is a table as the game screen draws it. It is good until the table next changes.
type View struct {
	State
	Board  Board
	Played []game.Move
	Turn   game.Side
	Ending game.Ending

	Status  string
	Warning string

	CanHint      bool
	CanUndo      bool
	CanOfferDraw bool
	// DrawOffered is set while a friend has an offer to answer.
	DrawOffered bool
	// OfferResume is set while the game that this one replaced should be one tap away.
	OfferResume bool
}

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

// View describes the table.
func (t *Table) View() View {
	return View{
		State:        t.state,
		Board:        t.board(),
		Played:       t.game.Played(),
		Turn:         t.game.Turn(),
		Ending:       t.ending(),
		Status:       t.status(),
		Warning:      t.warning(),
		CanHint:      t.canHint(),
		CanUndo:      t.canUndo(),
		CanOfferDraw: t.canOfferDraw(),
		DrawOffered:  t.drawOffered,
		OfferResume:  len(t.state.Shelf) > 0 && !t.touched(),
	}
}

// WhileLoading is the view as a page shows it before the program runs, when nothing can be done yet.
func (v View) WhileLoading() View {
	v.Board.Phase, v.Board.Marks = Loading, nil
	return View{State: v.State, Board: v.Board, Status: "Loading…"}
}
