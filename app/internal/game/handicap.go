package game

import (
	"slices"
	"strconv"
	"strings"
)

// MaxHandicap is the most men that a side can be without: its front row.
const MaxHandicap = 4

// Handicap is men that one side starts without. The zero Handicap is none.
type Handicap struct {
	Men int `json:"men,omitempty"`
	// Own is set if they are the player's; between friends, the first side's.
	Own bool `json:"own,omitempty"`
}

// Validate guarantees that there are that many men to take.
func (h Handicap) Validate() error {
	if h.Men < 0 || h.Men > MaxHandicap {
		return reasons.New(badHandicap, strconv.Itoa(h.Men))
	}
	return nil
}

// Side is the one that lacks the men, for a player on a side.
func (h Handicap) Side(player Side) Side {
	if h.Own {
		return player
	}
	return player.Opponent()
}

// Start is the first position of checkers, for a player on a side. The men come off the front row, from the edges in, so
// that the back row is still guarded.
func (h Handicap) Start(player Side) string {
	front := [MaxHandicap]Square{12, 9, 11, 10}
	return StartWithout(func(side Side, square Square) bool {
		return side == h.Side(player) && slices.Contains(front[:h.Men], square)
	})
}

// StartWithout is the first position of checkers, less some men. Their squares are as the first side sees the board.
func StartWithout(lacks func(Side, Square) bool) string {
	var sides [2][]string
	for square := Square(1); square <= 12; square++ {
		for _, side := range [...]Side{First, Second} {
			if !lacks(side, square) {
				sides[side] = append(sides[side], strconv.Itoa(int(OwnSquare(side, square))))
			}
		}
	}
	slices.Reverse(sides[Second])
	return "B:W" + strings.Join(sides[Second], ",") + ":B" + strings.Join(sides[First], ",")
}

// OwnSquare is the square that is to a side what another is to the first side.
func OwnSquare(side Side, square Square) Square {
	if side == Second {
		return GridSquares + 1 - square
	}
	return square
}
