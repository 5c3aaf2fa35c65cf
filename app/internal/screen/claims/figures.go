package claims

import (
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
	"doublecorner/engine/line/findings"
)

// length is how long best play lasts on a line.
type length struct{ squares, plies int }

// lengths holds a length for each of the n-1-n games that have one, the shortest line first.
type lengths []length

func lengthsOf(games []findings.Even) lengths {
	var known lengths
	for _, even := range games {
		if even.Plies > 0 {
			known = append(known, length{2*even.N + 1, even.Plies})
		}
	}
	return known
}

// squareLaw is the multiple of the square of the line that fits the lengths best, by least squares.
func (l lengths) squareLaw() float64 {
	var products, squares float64
	for _, point := range l {
		area := float64(point.squares * point.squares)
		products += area * float64(point.plies)
		squares += area * area
	}
	return products / squares
}

func name(even findings.Even) string { return fmt.Sprintf("%d-1-%[1]d", even.N) }

// results has a sentence for each game, such as "Dimes win 2-1-2 in 5 moves."
func results(games []findings.Even) string {
	var sentences []string
	for _, even := range games {
		winner := text.Side(game.Line, game.LineSide(even.Winner))
		sentences = append(sentences, text.Plural(even.Plies, "{side} win {line} in {n} move.", "{side} win {line} in {n} moves.", winner, name(even)))
	}
	return text.Sentences(sentences...)
}

func percent(part, whole int) string {
	return text.Of("{number}%", text.Decimal(100*float64(part)/float64(whole), 1))
}
