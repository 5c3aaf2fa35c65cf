package pdn

import (
	"strings"
	"unicode/utf8"

	"doublecorner/engine/rules"
)

// game reads the parser's span as a game, or returns what is wrong with it.
func (p *parser) game() (Game, *flaw) {
	main := p.line(true)
	p.keepOtherNotes(main)
	game, fen := Game{Tags: p.keptTags()}, p.tagNamed("FEN")
	american, other := p.declaredGame()
	if other != nil {
		return Game{}, other
	}
	var stop *flaw
	game.Start, stop = p.startPosition(fen, main)
	if stop == nil {
		game.Line, stop = p.replay(main, game.Start)
	}
	if stop != nil {
		if other := likelyGame(fen.text, main.steps); other.Code != "" && !american {
			stop.cause = texts.New(likelyOtherGame, other, stop.cause)
		}
		return Game{}, stop
	}
	if p.unclosed != nil {
		return Game{}, p.unclosed
	}
	if p.turned && len(main.steps) > 0 {
		p.notice(main.steps[0].at, namesTurned)
	}
	p.namePlayers(&game)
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

// tagNamed finds the last value given for a tag.
func (p *parser) tagNamed(name string) token {
	var found token
	for _, t := range p.tags {
		t.text = strings.TrimSpace(t.text)
		if t.text != "" && strings.EqualFold(tagName(t.name), name) {
			found = t
		}
	}
	return found
}

// startPosition reads the position in which the game begins.
func (p *parser) startPosition(fen token, main *draft) (rules.Position, *flaw) {
	if fen.text == "" {
		return rules.Start(), nil
	}
	text := fen.text
	if pieces, unknown := strings.CutPrefix(text, "?"); unknown {
		if red, err := rules.ParseFEN("W" + pieces); err == nil && main.opensIn(red) {
			return red, nil
		}
		text = "B" + pieces
		if len(main.steps) == 0 {
			p.notice(fen.start, turnAssumed)
		}
	}
	position, err := rules.ParseFEN(text)
	if err != nil && strings.Trim(text, "BW:. ") == "" {
		return position, newFlaw(fen.start, emptyStart)
	}
	if err != nil {
		return position, newFlaw(fen.start, badStart, err)
	}
	if p.turned && position == redFirstStart() {
		return rules.Start(), nil // the position is turned as the names are
	}
	return position, nil
}

// checkEncoding gives notice of the first byte of a game that is not Unicode.
func (p *parser) checkEncoding(game span) {
	if len(game.headers) > 0 {
		game.start = min(game.start, game.headers[0].start)
	}
	text := p.file[game.start:game.end]
	if utf8.ValidString(text) {
		return
	}
	p.notice(game.start+strings.IndexRune(text, utf8.RuneError), notUnicode)
}
