package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// writeMove spells a move with the labels that the board shows.
func writeMove(kind game.Kind, move game.Move, labels play.Labels) string {
	if labels != play.Names {
		return string(move.Notation)
	}
	names := make([]string, len(move.Path))
	for i, square := range move.Path {
		names[i] = kind.SquareName(square)
	}
	if strings.Contains(string(move.Notation), "x") {
		return strings.Join(names, "x")
	}
	return strings.Join(names, "-")
}

// relabel spells the moves in a sentence with the labels that the board shows.
func relabel(text string, labels play.Labels) string {
	words := strings.Split(text, " ")
	for i, word := range words {
		notation := strings.TrimRight(word, ",:.")
		move := game.Move{Notation: game.Notation(notation)}
		for part := range strings.SplitSeq(strings.ReplaceAll(notation, "x", "-"), "-") {
			square, _ := strconv.Atoi(part)
			move.Path = append(move.Path, game.Square(square))
		}
		if len(move.Path) > 1 && !slices.Contains(move.Path, 0) {
			words[i] = writeMove(game.Checkers, move, labels) + word[len(notation):]
		}
	}
	return strings.Join(words, " ")
}

// unbroken sets the moves and lines in a text, such as 11-15 and D_P, so that they do not break and can be counted.
func unbroken(text string) []app.UI {
	var parts []app.UI
	rest := ""
	for word := range strings.SplitAfterSeq(text, " ") {
		if !strings.ContainsAny(word, "-_") {
			rest += word
			continue
		}
		line := strings.TrimRight(word, " .,;:")
		parts = append(parts, app.Text(rest), app.Span().Class("spelled", only(strings.Contains(line, "_"), "picture")).Text(line))
		rest = word[len(line):]
	}
	return append(parts, app.Text(rest))
}
