package rules

import (
	"strings"

	"doublecorner/engine/internal/board"
)

// A Move is a step, or a whole capture along one route. Equal moves compare equal with ==, and the zero Move is
// legal in no position.
type Move board.Move

func (m Move) bits() board.Move { return board.Move(m) }

// From is the square on which the move starts.
func (m Move) From() Square { return squareOf(m.bits().From()) }

// To is the square on which the move ends.
func (m Move) To() Square { return squareOf(m.bits().To()) }

// IsCapture reports whether the move takes a piece.
func (m Move) IsCapture() bool { return m.bits().IsCapture() }

// Path is the starting square and then each landing square.
func (m Move) Path() []Square {
	if !m.IsCapture() {
		return []Square{m.From(), m.To()}
	}
	path := []Square{m.From()}
	for _, landing := range m.bits().Hops {
		path = append(path, squareOf(landing))
	}
	return path
}

// Captures is the squares of the pieces taken, in the order of the hops.
func (m Move) Captures() []Square {
	var captures []Square
	for over := range m.bits().Hops {
		captures = append(captures, squareOf(over))
	}
	return captures
}

// String writes the move with every landing square, as in "11-15" or "22x15x8".
func (m Move) String() string {
	var squares []string
	for _, square := range m.Path() {
		squares = append(squares, square.String())
	}
	if m.IsCapture() {
		return strings.Join(squares, "x")
	}
	return strings.Join(squares, "-")
}
