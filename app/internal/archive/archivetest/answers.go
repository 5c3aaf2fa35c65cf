package archivetest

import (
	"fmt"
	"strings"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/text"
	"doublecorner/engine/draughts"
)

// Titles lists the titles of a page's games.
func Titles(page archive.Page) (titles []string) {
	for _, row := range page.Rows {
		titles = append(titles, text.Title(row.Heading))
	}
	return titles
}

// After asks about the position after the first moves of a game. They must be legal.
func After(moves ...string) archive.PositionQuery {
	position := draughts.American.Start()
	for _, notation := range moves {
		move, err := position.ParseMove(notation)
		if err != nil {
			panic(err)
		}
		position = position.Play(move)
	}
	return archive.PositionQuery{Position: position.String()}
}

// Summary is such as "2, 4-8 in 1 for 50%": the games found, and each move with its games and its score.
func Summary(stats archive.PositionStats) string {
	parts := []string{fmt.Sprint(stats.Found)}
	for _, c := range stats.Moves {
		percent, _ := c.Score()
		parts = append(parts, fmt.Sprintf("%s in %d for %d%%", c.Move.Notation, c.Games, percent))
	}
	return strings.Join(parts, ", ")
}
