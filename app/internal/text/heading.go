package text

import (
	"cmp"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
)

// Details fills in the names and the event of a game that was played in this app.
func Details(h gameinfo.Heading) gameinfo.Details {
	d := h.Details
	if h.Lineup != nil {
		d.First, d.Second = cmp.Or(d.First, Player(h.Kind, *h.Lineup, game.First)), cmp.Or(d.Second, Player(h.Kind, *h.Lineup, game.Second))
		d.Event = cmp.Or(d.Event, Ballot(h.Lineup.Ballot))
	}
	if !h.Kind.Supports(game.PDN) {
		d.Event = Game(h.Kind)
	}
	return d
}

// Title names the players, or else the event.
func Title(h gameinfo.Heading) string { return TitleOr(h, Of("Untitled game")) }

// TitleOr is [Title], with other words for a game that names neither.
func TitleOr(h gameinfo.Heading, untitled string) string {
	d := Details(h)
	if d.First == "" && d.Second == "" {
		return isolate(cmp.Or(d.Event, untitled))
	}
	return isolate(cmp.Or(d.First, Side(h.Kind, game.First))) + " – " + isolate(cmp.Or(d.Second, Side(h.Kind, game.Second)))
}

// Caption gives the result, the date and the event, but for what the title has said.
func Caption(h gameinfo.Heading) string {
	d := Details(h)
	if d.First == "" && d.Second == "" {
		d.Event = ""
	}
	return Facts(OtherRules(h.Kind), isolate(Result(h)), isolate(Date(d.Date)), isolate(d.Event))
}

// Result is such as "Tinsley won". One that PDN does not know is given as it was written.
func Result(h gameinfo.Heading) string {
	switch h.Result {
	case game.FirstWon:
		return won(h, game.First)
	case game.SecondWon:
		return won(h, game.Second)
	case game.Tied:
		return Of("Draw")
	case "", game.Unfinished:
		return Of("Unfinished")
	}
	return h.Result
}

// won calls the winner what the title does, since a colour may be the other player's name, as in a book's "Red – White".
func won(h gameinfo.Heading, winner game.Side) string {
	d := Details(h)
	name := [...]string{d.First, d.Second}[winner]
	switch {
	case name == "" || d.First == d.Second:
		name = Side(h.Kind, winner)
	case h.Lineup != nil && h.Lineup.Opponent.IsElsewhere() && h.Lineup.Player == winner && [...]string{h.First, h.Second}[winner] == "":
		return Of("You won")
	}
	return Of("{winner} won", isolate(name))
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
