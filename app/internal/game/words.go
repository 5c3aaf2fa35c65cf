package game

import (
	"strconv"

	"doublecorner/engine/rules"
)

// Words is the vocabulary of one kind of game.
type Words struct {
	// Game is what the kind is called.
	Game string
	// Sides holds the name of each Side.
	Sides [2]string
	// Piece is what one of the things on the board is called.
	Piece string
	// Wins, Has and Is are verbs that agree with the names of the sides.
	Wins, Has, Is string
}

// Words returns the vocabulary of the kind.
func (k Kind) Words() Words {
	if k == Line {
		return Words{Game: "1-D checkers", Sides: [2]string{"Dimes", "Pennies"}, Piece: "coin", Wins: "win", Has: "have", Is: "are"}
	}
	return Words{Game: "Checkers", Sides: [2]string{"Black", "Red"}, Piece: "piece", Wins: "wins", Has: "has", Is: "is"}
}

// SquareName is a square's file and rank, such as "b4", or its number in a game without them.
func (k Kind) SquareName(square Square) string {
	if k == Line {
		return strconv.Itoa(int(square))
	}
	return rules.Square(square).Name()
}

// PieceName is what a piece is called, such as "Red king".
func (k Kind) PieceName(piece Piece) string {
	switch {
	case k == Line:
		return [...]string{"dime", "penny"}[piece.Side]
	case piece.King:
		return k.Words().Sides[piece.Side] + " king"
	}
	return k.Words().Sides[piece.Side] + " man"
}
