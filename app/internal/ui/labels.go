package ui

import (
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

// describeSquare is what a screen reader says of a square, such as "11, Black king, must jump".
func describeSquare(b play.Board, square game.Square, labels play.Labels) string {
	if labels == play.NoLabels {
		labels = play.Numbers
	}
	parts := []string{squareLabel(b.Kind, square, labels), "empty"}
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
