package text

import (
	"cmp"
	"strings"

	"doublecorner/app/internal/game"
)

// Details fills in the names and the event of a game that was played in this app.
func Details(h game.Heading) game.Details {
	d := h.Details
	if h.Lineup != nil {
		d.First, d.Second = cmp.Or(d.First, player(h, game.First)), cmp.Or(d.Second, player(h, game.Second))
		d.Event = cmp.Or(d.Event, Ballot(h.Lineup.Ballot))
	}
	if !h.Kind.Supports(game.PDN) {
		d.Event = Game(h.Kind)
	}
	return d
}

func player(h game.Heading, side game.Side) string {
	switch {
	case !h.Lineup.Opponent.IsComputer():
		return Side(h.Kind, side)
	case side == h.Lineup.Player:
		return Of("You")
	case h.Lineup.Opponent == game.MatchMe:
		return Of("Match me {level}", Number(h.Lineup.Rung))
	}
	return Opponent(h.Lineup.Opponent)
}

// Title names the players, or else the event.
func Title(h game.Heading) string {
	d := Details(h)
	if d.First == "" && d.Second == "" {
		return isolate(cmp.Or(d.Event, Of("Analysis")))
	}
	return isolate(cmp.Or(d.First, Side(h.Kind, game.First))) + " – " + isolate(cmp.Or(d.Second, Side(h.Kind, game.Second)))
}

// Caption gives the result, the date and the event, but for what the title has said.
func Caption(h game.Heading) string {
	d := Details(h)
	if d.First == "" && d.Second == "" {
		d.Event = ""
	}
	return Facts(isolate(Result(h)), isolate(strings.ReplaceAll(d.Date, ".", "-")), isolate(d.Event))
}

// Result is such as "Black won". One that PDN does not know is given as it was written.
func Result(h game.Heading) string {
	switch h.Result {
	case game.FirstWon:
		return ByPieces(h.Kind, "Black won", "Dimes won")
	case game.SecondWon:
		return ByPieces(h.Kind, "Red won", "Pennies won")
	case game.Tied:
		return Of("Draw")
	case "", game.Unfinished:
		return Of("Unfinished")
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
