package game

import "doublecorner/engine/rules"

// Words is the vocabulary of one kind of game.
type Words struct {
	// Sides holds the name of each Side.
	Sides [2]string
	// Piece is what one of the things on the board is called.
	Piece string
	// Wins, Has and Is are verbs that agree with the names of the sides.
	Wins, Has, Is string
}

// SquareName is a square's file and rank, such as "b4", or its number in a game without them.
func (k Kind) SquareName(square Square) string { return rules.Square(square).Name() }

// Words returns the vocabulary of the kind.
func (k Kind) Words() Words {
	return Words{Sides: [2]string{"Black", "Red"}, Piece: "piece", Wins: "wins", Has: "has", Is: "is"}
}

// PieceName is what a piece is called, such as "Red king".
func (k Kind) PieceName(piece Piece) string {
	if piece.King {
		return k.Words().Sides[piece.Side] + " king"
	}
	return k.Words().Sides[piece.Side] + " man"
}
