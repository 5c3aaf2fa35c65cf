// Package board holds positions as bitboards and generates their moves.
//
// Nothing here allocates or keeps state. The moves of a position always come in the same order, and two routes are
// two moves even where they take the same pieces.
package board

import "math/bits"

// A Set is a set of the 32 playable squares, one bit each. A spare bit follows every eighth square, so that each
// diagonal step is a shift by 4 or 5 and a step off the side of the board lands on no square:
//
//	.  0  .  1  .  2  .  3        Black's back row, squares 1 to 4
//	4  .  5  .  6  .  7  .
//	.  9  . 10  . 11  . 12
//	13 . 14  . 15  . 16  .
//	. 18  . 19  . 20  . 21
//	22 . 23  . 24  . 25  .
//	. 27  . 28  . 29  . 30
//	31 . 32  . 33  . 34  .        Red's back row, squares 29 to 32
type Set uint64

const (
	// Bits is how many bits a Set spans, spare ones included.
	Bits = 35

	// All is every playable square.
	All Set = (1<<Bits - 1) &^ (1<<8 | 1<<17 | 1<<26)
	// BlackBackRow is where Red's men are crowned.
	BlackBackRow Set = 0xf
	// RedBackRow is where Black's men are crowned.
	RedBackRow Set = 0xf << 31
)

// Square is the set that holds only the square with this number, 1 to 32.
func Square(number int) Set { return 1 << (number - 1 + (number-1)/8) }

// Number is the number, 1 to 32, of the set's lowest square.
func (s Set) Number() int { return int(s.Bit()-s.Bit()/9) + 1 }

// Bit is the bit index of the set's lowest square.
func (s Set) Bit() uint64 { return uint64(bits.TrailingZeros64(uint64(s))) }

// First keeps only the lowest square.
func (s Set) First() Set { return s & -s }

// Rest drops the lowest square.
func (s Set) Rest() Set { return s & (s - 1) }

// Count is the number of squares in the set.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// Neighbours is every square one diagonal step from a square of the set.
func (s Set) Neighbours() Set { return (s<<4 | s<<5 | s>>4 | s>>5) & All }

// Turned is the set as seen from the other side of the board: square n becomes square 33-n.
func (s Set) Turned() Set { return Set(bits.Reverse64(uint64(s)) >> (64 - Bits)) }

// Packed drops the spare bits, leaving square n in bit n-1.
func (s Set) Packed() uint32 {
	return uint32(s&0xff | s>>1&0xff00 | s>>2&0xff0000 | s>>3&0xff000000)
}

// Unpack is the inverse of [Set.Packed].
func Unpack(packed uint32) Set {
	s := Set(packed)
	return s&0xff | s&0xff00<<1 | s&0xff0000<<2 | s&0xff000000<<3
}
