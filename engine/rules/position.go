package rules

import "doublecorner/engine/internal/board"

// A Side is one of the two players. Game files call Red "White".
type Side uint8

// Black moves first.
const (
	Black = Side(board.Black)
	Red   = Side(board.Red)
)

// Opponent is the other side.
func (s Side) Opponent() Side { return s ^ 1 }

// String is "Black" or "Red".
func (s Side) String() string {
	if s == Black {
		return "Black"
	}
	return "Red"
}

// A Piece is a man or a king.
type Piece struct {
	Side Side
	King bool
}

// A Position is the pieces on the board and the side to move. Equal positions compare equal with ==.
type Position board.Position

// Start is the position in which a game begins.
func Start() Position { return Position(board.Start()) }

func (p Position) bits() board.Position { return board.Position(p) }

func (p Position) pieces(side Side) board.Set {
	if side == Black {
		return p.bits().Black()
	}
	return p.bits().Red()
}

// Turn is the side to move.
func (p Position) Turn() Side { return Side(p.bits().Turn()) }

// At returns the piece on a square, if there is one.
func (p Position) At(square Square) (Piece, bool) {
	for _, side := range [...]Side{Black, Red} {
		if p.pieces(side)&square.set() != 0 {
			return Piece{Side: side, King: p.bits().Kings()&square.set() != 0}, true
		}
	}
	return Piece{}, false
}

// Count is the number of pieces that a side has.
func (p Position) Count(side Side) int { return p.pieces(side).Count() }

// Moves lists the legal moves, always in the same order. Two routes are two moves, even if they take the same pieces.
func (p Position) Moves() []Move {
	var list board.List
	found := p.bits().Moves(&list)
	moves := make([]Move, len(found))
	for i, m := range found {
		moves[i] = Move(m)
	}
	return moves
}

// Play returns the position after m, which must be one of p's moves. [Game.Play] checks that it is.
func (p Position) Play(m Move) Position { return Position(p.bits().Play(m.bits())) }
