package line

import (
	"fmt"
	"strings"
)

// String is the picture of the line, such as "DD_PP". Like the other notations, it leaves out the side to move.
func (p Position) String() string {
	picture := []byte(strings.Repeat("_", p.Length()))
	for i := range picture {
		if side, taken := p.At(Square(i + 1)); taken {
			picture[i] = "DP"[side]
		}
	}
	return string(picture)
}

// Counts writes the line as "2-1-2", if that describes it exactly: dimes, then empty squares, then pennies.
func (p Position) Counts() (string, bool) {
	dimes, pennies := p.Count(Dimes), p.Count(Pennies)
	gap := p.Length() - dimes - pennies
	if dimes == 0 || pennies == 0 || strings.TrimRight(strings.TrimLeft(p.String(), "D"), "P") != strings.Repeat("_", gap) {
		return "", false
	}
	return fmt.Sprintf("%d-%d-%d", dimes, gap, pennies), true
}

// Squares writes the line as "1,2;4,5", if that describes it exactly: each side has a coin, and the last square is
// taken.
func (p Position) Squares() (string, bool) {
	if _, taken := p.At(Square(p.Length())); !taken || p.Count(Dimes) == 0 || p.Count(Pennies) == 0 {
		return "", false
	}
	p = p.withTurn(Dimes)
	return join(p.squaresOf(p.board.Mine), ",") + ";" + join(p.squaresOf(p.board.Theirs), ","), true
}
