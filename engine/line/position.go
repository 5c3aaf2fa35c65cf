// Package line is one-dimensional checkers: its rules, its notations, an exact solver and a computer player.
//
// Dimes move first and only to the right, pennies only to the left. A coin steps onto the empty square ahead, or
// jumps an adjacent enemy and captures it. The side that cannot move loses, so there are no draws. The turn always
// alternates: in the negotiated variant a side that cannot place a coin plays a pass.
package line

import (
	"doublecorner/engine/line/internal/board"
)

// MaxSquares is the length of the longest line.
const MaxSquares = board.MaxLength

// A Side is one of the two players.
type Side uint8

// Dimes move first.
const (
	Dimes Side = iota
	Pennies
)

// Opponent is the other side.
func (s Side) Opponent() Side { return s ^ 1 }

// String is "dimes" or "pennies".
func (s Side) String() string {
	if s == Dimes {
		return "dimes"
	}
	return "pennies"
}

// A Square is numbered from 1, at the left end of the line.
type Square int

// Jumps says whether a jump must be taken.
type Jumps uint8

// The two jump settings.
const (
	Compulsory Jumps = iota // a jump must be taken, and followed to its end
	Optional                // a player may step instead, and may stop after any hop
)

// A Position is a line of coins with its jump setting and the side to move. Equal positions compare equal with ==.
type Position struct {
	board board.Board
	turn  Side
}

// Negotiate starts the negotiated variant: an empty line on which the sides take turns to place their coins.
func Negotiate(squares int, jumps Jumps) (Position, error) {
	if squares < 1 || squares > MaxSquares {
		return Position{}, newError(lengthOutOfRange, MaxSquares, squares)
	}
	form := board.Form{Length: uint8(squares), Optional: jumps == Optional, Placing: true}
	return Position{board: board.Board{Form: form}}, nil
}

// Length is the number of squares.
func (p Position) Length() int { return int(p.board.Length) }

// Jumps is the jump setting.
func (p Position) Jumps() Jumps {
	if p.board.Optional {
		return Optional
	}
	return Compulsory
}

// Turn is the side to move.
func (p Position) Turn() Side { return p.turn }

// withTurn is the same line with the given side to move. A side that has lost all its coins keeps the turn, since
// that game is over.
func (p Position) withTurn(side Side) Position {
	if side == p.turn || p.board.Mine == 0 && !p.Placing() {
		return p
	}
	return Position{p.board.Turned(), side}
}

// Placing reports whether coins are still being placed. Play begins when neither side can place one.
func (p Position) Placing() bool { return p.board.Placing }

// At returns the owner of the coin on a square, if there is one.
func (p Position) At(square Square) (Side, bool) {
	switch at := p.set(square); {
	case p.board.Mine&at != 0:
		return p.turn, true
	case p.board.Theirs&at != 0:
		return p.turn.Opponent(), true
	}
	return Dimes, false
}

// Count is the number of coins that a side has.
func (p Position) Count(side Side) int {
	if side == p.turn {
		return p.board.Mine.Count()
	}
	return p.board.Theirs.Count()
}

// Forbidden lists, from the left, the empty squares on which the side to move may not place a coin, because a dime
// would then stand directly left of a penny. It is empty once play has begun.
func (p Position) Forbidden() []Square {
	if !p.Placing() {
		return nil
	}
	return p.squaresOf(p.board.Empty() &^ p.board.Placements())
}

// An Outcome is how a game stands.
type Outcome struct {
	Over    bool
	Winner  Side
	Blocked bool // the loser has coins, but none can move
}

// Outcome reports how the game stands. It is the zero Outcome while the game goes on.
func (p Position) Outcome() Outcome {
	if p.board.Moves() != 0 {
		return Outcome{}
	}
	return Outcome{Over: true, Winner: p.turn.Opponent(), Blocked: p.board.Mine != 0}
}

// set is a square as the side to move sees it, or nothing if it is off the line.
func (p Position) set(square Square) board.Set {
	switch {
	case square < 1 || int(square) > p.Length():
		return 0
	case p.turn == Dimes:
		return 1 << (square - 1)
	}
	return p.board.End() >> square
}

// square is the inverse of set.
func (p Position) square(at board.Set) Square {
	if p.turn == Dimes {
		return Square(at.Index() + 1)
	}
	return Square(p.Length() - at.Index())
}

func (p Position) squaresOf(set board.Set) []Square {
	var squares []Square
	for square := Square(1); int(square) <= p.Length(); square++ {
		if set&p.set(square) != 0 {
			squares = append(squares, square)
		}
	}
	return squares
}

// bit is a move as the board knows it.
func (p Position) bit(m Move) board.Set {
	if m.IsPass() {
		return board.Pass
	}
	return p.set(m.to)
}
