// Package duel is the game between two equal armies that face each other across a gap, with compulsory jumps.
//
// A side that falls a coin behind loses, so the only step into contact worth making is an even trade. A duel plays
// the step and its two jumps as one move, and has the same winner as the board that it stands for.
package duel

import "doublecorner/engine/line/internal/board"

// A Duel is seen by the side to move.
type Duel struct {
	Mine, Theirs Army
	Gap          int // the empty squares between the front coins, at least one
}

// An Army is one side's coins, counted back from the front one. A move is the coin that steps.
type Army struct {
	Coins board.Set
	Home  bool // the last coin is at the end of the line, where it cannot be jumped
}

// Front is the coin nearest to the enemy.
const Front board.Set = 1

// Of returns the duel that a board stands for, if it is one.
func Of(b board.Board) (Duel, bool) {
	if !b.Quiet() || b.Mine.Count() != b.Theirs.Count() {
		return Duel{}, false
	}
	return Duel{
		Mine:   Army{b.Mine.Mirror(b.Mine.Span()), b.Mine&1 != 0},
		Theirs: Army{b.Theirs >> b.Theirs.Index(), b.Theirs.Span() == int(b.Length)},
		Gap:    b.Theirs.Index() - b.Mine.Span(),
	}, true
}

// Moves is the moves that lose no coin for nothing. The side to move has lost if there is none.
func (d Duel) Moves() board.Set {
	coins := d.Mine.Coins
	moves := coins &^ (coins << 1)
	// In a trade the second coin takes back, and needs a third or the end of the line behind it.
	if d.Gap == 1 && coins&0b111 != 0b111 && d.Mine != (Army{0b11, true}) {
		moves &^= Front
	}
	return moves
}

// NaturalMoves is the front coin's move and the foremost waiting move. Very few wins need any other.
func (d Duel) NaturalMoves() board.Set { return d.MovesInSight(1) }

// Trades reports whether a move is a trade of the front coins.
func (d Duel) Trades(move board.Set) bool { return move == Front && d.Gap == 1 }

// Likeliest picks the move to try first: the foremost, but a trade last.
func (d Duel) Likeliest(moves board.Set) board.Set {
	if d.Trades(moves.First()) && moves != Front {
		return moves.Rest().First()
	}
	return moves.First()
}

// Play returns the duel after a move, as the other side sees it.
func (d Duel) Play(move board.Set) Duel {
	mine, theirs := d.Mine, d.Theirs
	switch {
	case move != Front:
		mine.Coins ^= move | move>>1
		mine.Home = mine.Home && move != d.Mine.Coins.Last()
	case d.Gap > 1:
		mine.Coins = mine.Coins.Rest()<<1 | Front
		mine.Home = mine.Home && d.Mine.Coins != Front
		d.Gap--
	default:
		mine.Coins = mine.Coins>>2<<3 | Front
		mine.Home = mine.Home && mine.Coins != Front
		d.Gap = theirs.Coins.Rest().Index()
		theirs.Coins >>= d.Gap
	}
	return Duel{theirs, mine, d.Gap}
}
