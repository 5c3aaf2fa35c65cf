// Package board is the move generator of one-dimensional checkers.
//
// A line is always seen by the side to move, which travels towards the higher bits. No two moves end on the same
// square, so a move is its last square and a list of moves is a [Set].
package board

import "math/bits"

// MaxLength is the number of squares on the longest line.
const MaxLength = 48

// A Set has one bit for each square. Bit 0 is the square furthest behind the side to move.
type Set uint64

// Pass is the only move of a side that cannot place a coin while the other still can.
const Pass Set = 1 << 63

// Count is the number of squares in s.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// First is the lowest square of s, or nothing.
func (s Set) First() Set { return s & -s }

// Rest is s without its lowest square.
func (s Set) Rest() Set { return s & (s - 1) }

// Last is the highest square of s, or nothing.
func (s Set) Last() Set { return 1 << 63 >> bits.LeadingZeros64(uint64(s)) }

// Index is the number of the lowest bit of s.
func (s Set) Index() int { return bits.TrailingZeros64(uint64(s)) }

// Span is the number of squares from bit 0 up to and including the highest of s.
func (s Set) Span() int { return bits.Len64(uint64(s)) }

// Mirror is s seen from the other end of a line of the given length.
func (s Set) Mirror(length int) Set { return Set(bits.Reverse64(uint64(s)) >> (64 - length)) }

// A Board is a position as the side to move sees it.
type Board struct {
	Mine, Theirs Set
	Form
}

// A Form is what there is to know of a position besides its coins.
type Form struct {
	Length   uint8
	Optional bool // jumps are optional
	Placing  bool // the negotiated variant's first phase
}

// End is the square just beyond the line.
func (b Board) End() Set { return 1 << b.Length }

// Empty is the empty squares.
func (b Board) Empty() Set { return (b.End() - 1) &^ (b.Mine | b.Theirs) }

// Turned is the same line with the other side to move.
func (b Board) Turned() Board {
	b.Mine, b.Theirs = b.Theirs.Mirror(int(b.Length)), b.Mine.Mirror(int(b.Length))
	return b
}

// Placements is the empty squares on which a new coin would not face an adjacent enemy.
func (b Board) Placements() Set { return b.Empty() &^ (b.Theirs >> 1) }

// Steps is the squares that a coin could step to, were no jump compulsory.
func (b Board) Steps() Set { return b.Mine << 1 & b.Empty() }

// Jumps is the squares on which a jump may end.
func (b Board) Jumps() Set {
	var landings Set
	open := b.Theirs << 1 & b.Empty()
	for at := b.Mine << 2 & open; at != 0; at = at << 2 & open {
		landings |= at
	}
	if b.Optional {
		return landings
	}
	return landings &^ (open >> 2)
}

// Moves is the legal moves. The side to move has lost if there is none.
func (b Board) Moves() Set {
	if b.Placing {
		if squares := b.Placements(); squares != 0 {
			return squares
		}
		return Pass
	}
	jumps := b.Jumps()
	if jumps != 0 && !b.Optional {
		return jumps
	}
	return jumps | b.Steps()
}

// Origin is the square that a step or jump starts from: that of the nearest coin behind its end.
func (b Board) Origin(move Set) Set { return (b.Mine & (move - 1)).Last() }

// Play returns the board after a legal move, as the other side sees it.
func (b Board) Play(move Set) Board {
	if b.Placing {
		b.Mine |= move &^ Pass
		b.Placing = b.Empty()&^(b.Mine<<1&(b.Theirs>>1)) != 0
		return b.Turned()
	}
	from := b.Origin(move)
	b.Mine ^= from | move
	b.Theirs &^= move - from
	return b.Turned()
}
