package ui

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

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

// describeLastMove is what a screen reader announces, such as "Red jumped from 22 to 15 to 8, taking 2 pieces."
func describeLastMove(b play.Board, labels play.Labels) string {
	move := b.Last
	if move.Notation == "" {
		return ""
	}
	deed := "moved from %s"
	switch {
	case move.IsPlacement():
		deed = "placed a coin on %s"
	case move.IsJump():
		deed = fmt.Sprintf("jumped from %%s, taking %d %s%s", len(move.Captures), b.Kind.Words().Piece, only(len(move.Captures) > 1, "s"))
	}
	return b.Kind.Words().Sides[move.Side] + " " + fmt.Sprintf(deed, spokenSquares(b, move.Path, labels, " to ")) + only(b.Crowned, ", and was crowned") + "."
}

func spokenSquares(b play.Board, squares []game.Square, labels play.Labels, between string) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = spokenLabel(b.Kind, square, labels)
	}
	return strings.Join(names, between)
}

// describeHint names the squares of a hint, in the order of its arrow if it has one.
func describeHint(b play.Board, labels play.Labels) string {
	hinted := slices.DeleteFunc(slices.Sorted(maps.Keys(b.Marks)), func(s game.Square) bool { return !b.Marks[s].Has(play.Hinted) })
	switch {
	case len(hinted) == 0:
		return ""
	case len(b.Arrows) > 0:
		return "Hint: from " + spokenSquares(b, b.Arrows[0].Path, labels, " to ") + "."
	}
	return "Hint: look at " + spokenSquares(b, hinted, labels, " and ") + "."
}

// describePosition lists the pieces of a board that has no squares to visit.
func describePosition(b play.Board, labels play.Labels) string {
	var pieces []string
	for _, piece := range b.Pieces {
		if !piece.Captured {
			pieces = append(pieces, b.Kind.PieceName(piece)+" on "+spokenLabel(b.Kind, piece.Square, labels))
		}
	}
	return "Board: " + strings.Join(pieces, ", ")
}

// announce is for a screen reader alone, which speaks each change of the text.
func announce(text string) app.UI {
	return app.Span().Class("unseen").Aria("live", "polite").Text(text)
}
