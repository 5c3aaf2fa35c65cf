package play

import "doublecorner/app/internal/game"

// View is a table as the game screen draws it. It is good until the table next changes.
type View struct {
	State
	Board  Board
	Played []game.Move
	// Course holds the first position and the one after each move.
	Course []string
	Turn   game.Side
	Ending game.Ending

	Status  string
	Warning string
	// Remark is the status too, while it is an answer to the player's last action.
	Remark string
	// Objection is set while the move on the board waits for Insist or TakeBack.
	Objection string

	CanHint      bool
	CanUndo      bool
	CanOfferDraw bool
	// CanStop is set part-way through a jump that need not go on.
	CanStop bool
	// OfferResume is set while the game that this one replaced should be one tap away.
	OfferResume bool
}

// View describes the table.
func (t *Table) View() View {
	return View{
		State:        t.state,
		Board:        t.Board(),
		Played:       t.game.Played(),
		Course:       t.game.Course(),
		Turn:         t.game.Turn(),
		Ending:       t.ending(),
		Status:       t.status(),
		Warning:      t.warning(),
		Remark:       t.remark,
		Objection:    t.objected(),
		CanHint:      t.canHint(),
		CanUndo:      t.canUndo(),
		CanOfferDraw: t.canOfferDraw(),
		CanStop:      t.hand.canStop() && t.proposal == nil,
		OfferResume:  t.offersResume(),
	}
}

// WhileLoading is the view as a page shows it before the program runs, when nothing can be done yet.
func (v View) WhileLoading() View {
	v.Board.Phase, v.Board.Marks = Loading, nil
	return View{State: v.State, Board: v.Board, Status: "Loading…"}
}
