// Package gameinfo is who played a game, when, and how it ended, and the tags that say so in a game file.
package gameinfo

import (
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/draughts/pdn"
)

// Details is who played a game, when, and how it ended. The date and the result are spelled as in PDN.
type Details struct{ First, Second, Event, Date, Result string }

// DetailsOf reads the tags of a game of checkers. One that holds only question marks or dashes says nothing.
func DetailsOf(record pdn.Game) Details {
	known := func(tag string) string { return strings.Trim(record.Tag(tag), "?-. ") }
	name := func(tag string) string {
		if known(tag) == "" {
			return ""
		}
		return record.Tag(tag)
	}
	kind := game.KindOf(record.Rules())
	return Details{name(kind.PlayerTag(game.First)), name(kind.PlayerTag(game.Second)), name("Event"), known("Date"), record.Tag("Result")}
}

// HeadingOf is that of a game of checkers.
func HeadingOf(record pdn.Game, lineup *Lineup) Heading {
	return Heading{DetailsOf(record), game.KindOf(record.Rules()), lineup}
}

// Heading is all that the title and the caption of a game are made from.
type Heading struct {
	Details
	Kind game.Kind
	// Lineup supplies the names and the event that a game played on this device lacks.
	Lineup *Lineup
}
