package notes

import (
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/status"
	"doublecorner/engine/draughts/pdn"
)

// View is the board as its screen draws it.
type View struct {
	Board  board.State
	Status status.Line
	// Record leads to the position shown from as far back as its draw count goes.
	Record game.Record
	// Tags has the game's own tags and its start, and no moves.
	Tags    pdn.Game
	Heading gameinfo.Heading
	Opening opening.Opening
	Text    Text
	// Move is the last move, with its number, and no move at the start. Mark and Comment are its own.
	Move          Word
	Mark, Comment string

	AtStart, AtEnd, InLibrary, EngineOn bool
}

// View describes the board.
func (e *Editor) View() View {
	tags := pdn.Game{Tags: e.tree.Tags, Start: e.tree.Root.Position}
	return View{
		Board:     e.Board(),
		Status:    status.Of(e.recent, &e.selection),
		Record:    e.recent.Record(),
		Tags:      tags,
		Heading:   gameinfo.HeadingOf(tags, e.state.Lineup),
		Opening:   e.opening(),
		Text:      e.text(),
		Move:      moveWord(e.current, 0, false),
		Mark:      e.current.Mark,
		Comment:   e.current.Comment,
		AtStart:   e.current == e.tree.Root,
		AtEnd:     e.current.Next() == nil,
		InLibrary: e.state.ID != "",
		EngineOn:  !e.state.Cursor.EngineOff,
	}
}

// opening names the line that is shown, for as long as a book could last.
func (v *viewer) opening() opening.Opening {
	const bookPlies = 60
	if v.current.Ply > bookPlies {
		return opening.Opening{}
	}
	return opening.OfGame(v.tree.Root.Position, v.current.MovesFrom(v.tree.Root))
}

// InVariation reports whether the position shown is off the main line.
func (v *viewer) InVariation() bool { return v.current.Branch() != nil }

// Board is the part of the view that takes taps.
func (e *Editor) Board() board.State { return e.board(e.state.Cursor.Near) }

func (v *viewer) board(near game.Side) board.State {
	state := board.Of(v.recent)
	state.Near, state.Phase = near, board.Moving
	if v.recent.Ending().Over() {
		state.Phase = board.Over
	}
	if v.animate {
		state.Animate = state.Last
	}
	v.selection.Show(&state)
	state.Pieces = v.index.arrange(v.current, state.Pieces, v.recent.Pieces())
	return state
}
