package analysis

import (
	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// View is the board as its screen draws it.
type View struct {
	Board  play.Board
	Status string
	Over   bool
	// Details has the game's own tags, and no moves. Heading also names the players of a game that was played here.
	Details pdn.Game
	Heading archive.Heading
	Text    Text
	// Mark and Comment are those of the last move.
	Mark, Comment string

	AtStart, AtEnd bool

	EngineOn bool
	Lines    []Line
	// Summary says where the lines come from.
	Summary string
}

// View describes the board.
func (b *Board) View() View {
	table, board := b.table.View(), b.Board()
	if lines := b.opinion.Lines; len(lines) > 0 {
		board.Point(lines[0].Moves[0].Path)
	}
	details := pdn.Game{Tags: b.tree.Tags}
	return View{
		Board:    board,
		Status:   table.Status,
		Over:     table.Ending.Over(),
		Details:  details,
		Heading:  archive.HeadingOf(b.state.Lineup.Label(details)),
		Text:     b.text(),
		Mark:     b.current.Mark,
		Comment:  b.current.Comment,
		AtStart:  b.current == b.tree.Root,
		AtEnd:    b.current.Next() == nil,
		EngineOn: !b.state.Cursor.EngineOff,
		Lines:    b.opinion.Lines,
		Summary:  b.summary(),
	}
}

// InVariation reports whether the position shown is off the main line.
func (b *Board) InVariation() bool { return b.current.Branch() != nil }

// Board is the part of the view that takes taps.
func (b *Board) Board() play.Board {
	board := b.table.Board()
	board.Near, board.Pieces = b.state.Cursor.Near, b.index.arrange(b.current, board.Pieces, b.table.Picture().Pieces)
	if b.slid {
		board.Leap = board.Last
	}
	return board
}
