package learn

import (
	"fmt"
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/line/findings"
)

// Length is how long best play lasts on a line.
type Length struct{ Squares, Plies int }

// Lengths holds a Length for each of the n-1-n games that have one, the shortest line first.
type Lengths []Length

func lengths(games []findings.Even) Lengths {
	var known Lengths
	for _, even := range games {
		if even.Plies > 0 {
			known = append(known, Length{2*even.N + 1, even.Plies})
		}
	}
	return known
}

// SquareLaw is the multiple of the square of the line that fits the lengths best, by least squares.
func (l Lengths) SquareLaw() float64 {
	var products, squares float64
	for _, length := range l {
		area := float64(length.Squares * length.Squares)
		products += area * float64(length.Plies)
		squares += area * area
	}
	return products / squares
}

func name(even findings.Even) string { return fmt.Sprintf("%d-1-%[1]d", even.N) }

// results has a sentence for each game, such as "Dimes win 2-1-2 in 5 moves."
func results(games []findings.Even) string {
	var sentences []string
	for _, even := range games {
		winner := game.Line.Words().Sides[game.LineSide(even.Winner)]
		sentences = append(sentences, fmt.Sprintf("%s win %s in %d moves.", winner, name(even), even.Plies))
	}
	return strings.Join(sentences, " ")
}

// list is such as "a, b and c".
func list(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

func percent(part, whole int) string { return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole)) }

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}
