package pdn

import (
	"strings"
	"unicode/utf8"

	"doublecorner/engine/rules"
)

// game reads the parser's span as a game, or returns what is wrong with it.
func (p *parser) game() (Game, *flaw) {
	main := p.line(true)
	game := Game{Tags: p.keptTags()}
	gameType, fen := p.derived("GameType"), p.derived("FEN")
	if other := otherGame(gameType.text); other != "" {
		return Game{}, &flaw{gameType.start, "this is " + other + ", not American checkers"}
	}
	var stop *flaw
	if game.Start, stop = p.start(fen, main); stop == nil {
		game.Line, stop = p.replay(main, game.Start)
	}
	if stop != nil {
		if other := likelyGame(fen.text, main.steps); other != "" && gameType.text == "" {
			stop.cause = "this looks like " + other + ", not American checkers (" + stop.cause + ")"
		}
		return Game{}, stop
	}
	if p.unclosed != nil {
		return Game{}, p.unclosed
	}
	p.takeResult(&game)
	return game, nil
}

func (p *parser) keptTags() []Tag {
	var tags []Tag
	for _, t := range p.tags {
		if name := tagName(t.name); !isDerived(name) {
			tags = append(tags, Tag{name, tagValue(name, unescape(t.text))})
		}
	}
	return tags
}

// derived finds the last value given for a tag that [Game.Tags] leaves out.
func (p *parser) derived(name string) token {
	var found token
	for _, t := range p.tags {
		if t.text = strings.TrimSpace(t.text); t.text != "" && strings.EqualFold(t.name, name) {
			found = t
		}
	}
	return found
}

// start reads the position in which the game begins.
func (p *parser) start(fen token, main *draft) (rules.Position, *flaw) {
	if fen.text == "" {
		return rules.Start(), nil
	}
	text := withoutCounters(fen.text)
	if pieces, unknown := strings.CutPrefix(text, "?"); unknown {
		if red, err := rules.ParseFEN("W" + pieces); err == nil && main.opensIn(red) {
			return red, nil
		}
		if text = "B" + pieces; len(main.steps) == 0 {
			p.notice(fen.start, "the position does not say whose turn it is, so Black was given the move")
		}
	}
	position, err := rules.ParseFEN(text)
	if err != nil && strings.Trim(text, "BW:. ") == "" {
		return position, &flaw{fen.start, "the starting position has no pieces"}
	}
	if err != nil {
		return position, &flaw{fen.start, "the starting position is wrong: " + err.Error()}
	}
	return position, nil
}

// withoutCounters drops the counts of plies and moves, as in ":H0:F1", that some sites put after a FEN.
func withoutCounters(fen string) string {
	for _, counter := range [...]string{":F", ":H"} {
		if before, count, ok := strings.Cut(fen, counter); ok && count != "" && leadingDigits(count) == len(count) {
			fen = before
		}
	}
	return fen
}

// takeResult lets the result after the moves stand in for a Result tag that gives none.
func (p *parser) takeResult(game *Game) {
	switch tagged, ending := game.Tag("Result"), p.result.text; {
	case ending == "" || ending == unfinished || ending == tagged:
	case tagged == "" || tagged == unfinished || tagged == "?":
		game.SetTag("Result", ending)
	default:
		p.notice(p.result.start, "the moves end with "+ending+", but the Result tag says "+quoted(tagged)+", which was kept")
	}
}

// checkEncoding gives notice of the first byte of a game that is not Unicode.
func (p *parser) checkEncoding(game span) {
	text := p.file[game.start:game.end]
	if utf8.ValidString(text) {
		return
	}
	p.notice(game.start+strings.IndexRune(text, utf8.RuneError),
		"some letters could not be read, and show as \ufffd: save the file as UTF-8 to keep them")
}
