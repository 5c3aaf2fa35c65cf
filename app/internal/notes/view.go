package notes

import (
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
)

// View is the board as its screen draws it.
type View struct {
	Board  board.State
	Status board.Status
	// Record leads to the position shown from as far back as its draw count goes.
	Record game.Record
	// Tags has the game's own tags, and no moves.
	Tags    pdn.Game
	Heading game.Heading
	Text    Text
	// Mark and Comment are those of the last move.
	Mark, Comment string

	AtStart, AtEnd, InLibrary, EngineOn bool
}

// View describes the board.
func (e *Editor) View() View {
	tags := pdn.Game{Tags: e.tree.Tags}
	return View{
		Board:     e.Board(),
		Status:    board.StatusOf(e.recent, &e.selection),
		Record:    e.recent.Record(),
		Tags:      tags,
		Heading:   game.Heading{Details: game.DetailsOf(tags), Kind: game.Checkers, Lineup: e.state.Lineup},
		Text:      e.text(),
		Mark:      e.current.Mark,
		Comment:   e.current.Comment,
		AtStart:   e.current == e.tree.Root,
		AtEnd:     e.current.Next() == nil,
		InLibrary: e.state.ID != "",
		EngineOn:  !e.state.Cursor.EngineOff,
	}
}

// InVariation reports whether the position shown is off the main line.
func (v *viewer) InVariation() bool { return v.current.Branch() != nil }

// Board is the part of the view that takes taps.
func (e *Editor) Board() board.State {
	state := board.Of(e.recent)
	state.Near, state.Phase = e.state.Cursor.Near, board.Moving
	if e.recent.Ending().Over() {
		state.Phase = board.Over
	}
	if e.animate {
		state.Animate = state.Last
	}
	e.selection.Show(&state)
	state.Pieces = e.index.arrange(e.current, state.Pieces, e.recent.Pieces())
	return state
}
