// Package library keeps every game that is played, annotated or imported.
//
// An [Archive] holds the games, in the worker, over a [Disk]. A [Library] is the page's side: it holds what the screens
// show, and reaches the archive through a [Clerk]. Every change reaches the disk whole or not at all.
package library

import (
	"cmp"
	"slices"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
)

// Moment is a time, in microseconds since 1970.
type Moment int64

// Game is one game of the library, as messages and backups hold it. With neither PDN nor Line, it withdraws its ID.
type Game struct {
	ID game.ID `json:"id"`
	// Added orders the list.
	Added Moment `json:"added"`
	// Changed is zero for a game that is as it was imported.
	Changed Moment `json:"changed,omitempty"`
	// Played marks the record of a game at the table. Only play changes it: notes on it go to a copy.
	Played bool      `json:"played,omitempty"`
	PDN    string    `json:"pdn,omitempty"`
	Line   *LineGame `json:"line,omitempty"`
}

// LineGame is a game of one-dimensional checkers, which PDN cannot hold.
type LineGame struct {
	game.Record
	Heading
}

// Heading is who played a game, when, and how it ended. The date and the result are spelled as in PDN.
type Heading struct {
	First  string `json:"first,omitempty"`
	Second string `json:"second,omitempty"`
	Event  string `json:"event,omitempty"`
	Date   string `json:"date,omitempty"`
	Result string `json:"result,omitempty"`
}

func headingOf(record pdn.Game) Heading {
	known := func(tag string) string { return strings.Trim(record.Tag(tag), "?-. ") }
	name := func(tag string) string {
		if known(tag) == "" {
			return ""
		}
		return record.Tag(tag)
	}
	return Heading{name("Black"), name("White"), name("Event"), known("Date"), record.Tag("Result")}
}

// Title names a game of checkers as the list does.
func Title(record pdn.Game) string { return headingOf(record).title(game.Checkers) }

// Caption gives the result, date and event of a game of checkers, or nothing if it has none of them.
func Caption(record pdn.Game) string {
	if h := headingOf(record); h.Date != "" || h.Event != "" || h.Result != "" && h.Result != game.Unfinished {
		return h.facts(game.Checkers)
	}
	return ""
}

func (h Heading) facts(kind game.Kind) string {
	facts := []string{h.outcome(kind), isoDate(h.Date), h.Event}
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" || fact == h.title(kind) }), " · ")
}

func (h Heading) title(kind game.Kind) string {
	if sides := kind.Words().Sides; h.First != "" || h.Second != "" {
		return cmp.Or(h.First, sides[game.First]) + " – " + cmp.Or(h.Second, sides[game.Second])
	}
	return cmp.Or(h.Event, "Analysis")
}

// outcome is the result in words.
func (h Heading) outcome(kind game.Kind) string {
	words := kind.Words()
	switch h.Result {
	case game.FirstWon:
		return words.Sides[game.First] + " won"
	case game.SecondWon:
		return words.Sides[game.Second] + " won"
	case game.Tied:
		return "Draw"
	case "", game.Unfinished:
		return "Unfinished"
	}
	return h.Result
}

func (g Game) withdrawn() bool { return g.PDN == "" && g.Line == nil }

// NotesID returns a new ID for an annotated copy of a game that was played, or none if the game has none.
func NotesID(played game.ID) game.ID {
	if played == "" {
		return ""
	}
	return played + "." + game.NewID()
}

// IsNotesOn reports whether an ID came from [NotesID] for a game.
func IsNotesOn(id, played game.ID) bool {
	source, isCopy := original(id)
	return isCopy && source == played
}

// original is the ID of the game that a copy was made from.
func original(id game.ID) (game.ID, bool) {
	dot := strings.LastIndexByte(string(id), '.')
	return id[:max(dot, 0)], dot >= 0
}

// family is the ID that a game shares with its copies, and with theirs.
func family(id game.ID) game.ID {
	first, _, _ := strings.Cut(string(id), ".")
	return game.ID(first)
}
