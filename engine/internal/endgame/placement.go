package endgame

import (
	"math/bits"

	"doublecorner/engine/internal/board"
)

const (
	squares = 32
	// A man never stands on the row where he is crowned.
	manSquares = 28
)

// ways is the number of placements of so many like pieces on so many squares.
func ways(squares, pieces int) int {
	switch n := squares; pieces {
	case 0:
		return 1
	case 1:
		return n
	case 2:
		return n * (n - 1) >> 1
	case 3:
		return n * (n - 1) * (n - 2) / 6
	default:
		return n * (n - 1) * (n - 2) * (n - 3) / 24
	}
}

// Rank numbers a placement of up to four like pieces, square n in bit n-1, among all placements of as many, in the
// order of their bits.
func Rank(pieces uint32) (n int) {
	for i := 1; pieces != 0; i, pieces = i+1, pieces&(pieces-1) {
		n += ways(bits.TrailingZeros32(pieces), i)
	}
	return n
}

// Placements lists the ways to put so many like pieces on the given squares. For the whole board, a placement's
// position in the list is its rank.
func Placements(pieces int, on board.Set) []board.Set {
	if pieces == 0 {
		return []board.Set{0}
	}
	var all []board.Set
	for rest := on; rest != 0; rest = rest.Rest() {
		highest := rest.First()
		for _, lower := range Placements(pieces-1, on&(highest-1)) {
			all = append(all, lower|highest)
		}
	}
	return all
}
