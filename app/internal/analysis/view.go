package analysis

import (
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// View is the board as its screen draws it.
type View struct {
	Board  play.Board
	Status string
	Over   bool
	// Header has the game's tags, and no moves.
	Header pdn.Game
	Text   []Paragraph
	// Mark and Comment are those of the last move.
	Mark, Comment string

	AtStart, AtEnd, InVariation bool

	EngineOn bool
	Lines    []Line
	// Summary says where the lines come from.
	Summary string
}

// View describes the board.
func (b *Board) View() View {
	table := b.table.View()
	table.Board.Near = b.state.Near
	if lines := b.opinion.Lines; len(lines) > 0 {
		table.Board.Point(lines[0].Moves[0].Path)
	}
	return View{
		Board:       table.Board,
		Status:      table.Status,
		Over:        table.Ending.Over(),
		Header:      pdn.Game{Tags: b.tags},
		Text:        b.text(),
		Mark:        b.cursor.mark,
		Comment:     b.cursor.comment,
		AtStart:     b.cursor == b.root,
		AtEnd:       b.cursor.main() == nil,
		InVariation: b.cursor.branch() != nil,
		EngineOn:    !b.state.EngineOff,
		Lines:       b.opinion.Lines,
		Summary:     b.summary(),
	}
}

// Board is the part of the view that takes taps.
func (b *Board) Board() play.Board { return b.table.Board() }
