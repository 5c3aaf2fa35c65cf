// Package learn holds what the app teaches: rules and tips with their diagrams, and examples that the reader plays.
package learn

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// Topic is one point to learn, with a diagram.
type Topic struct {
	Title, Text string
	// Caption says what the diagram shows, for a reader who cannot see it too.
	Caption string
	Diagram Diagram
}

// Diagram is a position with some of its legal moves and squares pointed out.
type Diagram struct {
	Setup game.Setup
	Moves []game.Notation
	Lit   []game.Square
}

// Board draws the diagram from the side of the player to move. It panics if the rules refuse any part of it.
func (d Diagram) Board() play.Board {
	g := must(game.Replay(game.Record{Setup: d.Setup}))
	board := play.Picture(g)
	board.Near = g.Turn()
	board.Mark(play.LastMoved, d.Lit...)
	for _, move := range d.Moves {
		board.Point(must(g.Find(move)).Path)
	}
	return board
}

// must is for this package's own positions and moves, all of which a test plays through.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
