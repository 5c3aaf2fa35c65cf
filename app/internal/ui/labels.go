package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// squareLabel is what is printed in the corner of a square.
func squareLabel(kind game.Kind, square game.Square, labels play.Labels) string {
	switch labels {
	case play.Names:
		return kind.SquareName(square)
	case play.Numbers:
		return strconv.Itoa(int(square))
	case play.NoLabels:
	}
	return ""
}

// spokenLabel names a square even on a board that shows no labels.
func spokenLabel(kind game.Kind, square game.Square, labels play.Labels) string {
	return cmp.Or(squareLabel(kind, square, labels), strconv.Itoa(int(square)))
}

// describeSquare is what a screen reader says of a square, such as "11, Black king, must jump".
func describeSquare(b play.Board, square game.Square, labels play.Labels) string {
	parts := []string{spokenLabel(b.Kind, square, labels), "empty"}
	if slot := game.Standing(b.Pieces, square); slot >= 0 {
		parts[1] = b.Kind.PieceName(b.Pieces[slot])
	}
	for _, said := range []struct {
		mark  play.Marks
		words string
	}{
		{play.Selected, "selected"}, {play.MustJump, "must jump"}, {play.Target, "landing square"},
		{play.Forbidden, "forbidden"}, {play.Hinted, "hint"},
	} {
		if b.Marks[square].Has(said.mark) {
			parts = append(parts, said.words)
		}
	}
	return strings.Join(parts, ", ")
}

// describeLastMove is what a screen reader announces, such as "Red jumped from 22 to 15 to 8, taking 2."
func describeLastMove(b play.Board, labels play.Labels) string {
	move := b.Last
	if move.Notation == "" {
		return ""
	}
	stops := make([]string, len(move.Path))
	for i, square := range move.Path {
		stops[i] = spokenLabel(b.Kind, square, labels)
	}
	deed := "moved from %s"
	switch {
	case move.IsPlacement():
		deed = "placed a coin on %s"
	case move.IsJump():
		deed = "jumped from %s, taking " + strconv.Itoa(len(move.Captures))
	}
	return b.Kind.Words().Sides[move.Side] + " " + fmt.Sprintf(deed, strings.Join(stops, " to ")) + only(b.Crowned, ", and was crowned") + "."
}
