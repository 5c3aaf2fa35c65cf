package archive

import (
	"cmp"
	"slices"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// Heading is who played a game, when, and how it ended. The date and the result are spelled as in PDN.
type Heading struct{ First, Second, Event, Date, Result string }

// HeadingOf reads the tags of a game of checkers.
func HeadingOf(record pdn.Game) Heading {
	known := func(tag string) string { return strings.Trim(record.Tag(tag), "?-. ") }
	name := func(tag string) string {
		if known(tag) == "" {
			return ""
		}
		return record.Tag(tag)
	}
	return Heading{name("Black"), name("White"), name("Event"), known("Date"), record.Tag("Result")}
}

// labelled fills in the names and the event of a game that was played in this app.
func (h Heading) labelled(kind game.Kind, lineup *play.Lineup) Heading {
	if lineup != nil {
		h.First, h.Second = cmp.Or(h.First, lineup.Name(kind, game.First)), cmp.Or(h.Second, lineup.Name(kind, game.Second))
		h.Event = cmp.Or(h.Event, lineup.Ballot.Name())
	}
	if kind == game.Line {
		h.Event = kind.Words().Game
	}
	return h
}

// Title names the players, or else the event.
func (h Heading) Title(kind game.Kind) string {
	if sides := kind.Words().Sides; h.First != "" || h.Second != "" {
		return isolate(cmp.Or(h.First, sides[game.First])) + " – " + isolate(cmp.Or(h.Second, sides[game.Second]))
	}
	return isolate(cmp.Or(h.Event, "Analysis"))
}

// Caption gives the result, date and event of a game of checkers, or nothing if it has none of them.
func (h Heading) Caption() string {
	if h.Date != "" || h.Event != "" || h.Result != "" && h.Result != game.Unfinished {
		return h.facts(game.Checkers)
	}
	return ""
}

func (h Heading) facts(kind game.Kind) string {
	facts := []string{isolate(h.outcome(kind)), isolate(strings.ReplaceAll(h.Date, ".", "-")), isolate(h.Event)}
	return strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" || fact == h.Title(kind) }), " · ")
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

// isolate fits someone's text into a line of ours. It is cut if it is very long, and its direction cannot reorder what
// stands beside it.
func isolate(text string) string {
	const longest, firstRightToLeft, begin, end = 80, '\u0590', "\u2068", "\u2069"
	text = strings.Map(func(r rune) rune {
		if r == '\u061c' || r == '\u200e' || r == '\u200f' || '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069' {
			return -1
		}
		return r
	}, text)
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	if strings.ContainsFunc(text, func(r rune) bool { return firstRightToLeft <= r && r < '\u0900' || r >= '\ufb1d' }) {
		return begin + text + end
	}
	return text
}
