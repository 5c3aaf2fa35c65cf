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
	other, american := p.declaredGame()
	if other.text != "" {
		return Game{}, &flaw{other.start, "this is " + other.text + ", not American checkers"}
	}
	var stop *flaw
	if game.Start, stop = p.start(fen, main); stop == nil {
		game.Line, stop = p.replay(main, game.Start)
	}
	if stop != nil {
		if other := likelyGame(fen.text, main.steps); other != "" && !american {
			stop.cause = "this looks like " + other + ", not American checkers (" + stop.cause + ")"
		}
		return Game{}, stop
	}
	if p.unclosed != nil {
		return Game{}, p.unclosed
	}
	if p.turned && len(main.steps) > 0 {
		p.notice(main.steps[0].at, "the square names were counted from Black's side, and the game was read as American checkers")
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
		if t.text = strings.TrimSpace(t.text); t.text != "" && strings.EqualFold(tagName(t.name), name) {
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
	text := fen.text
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
	p.notice(game.start+strings.IndexRune(text, utf8.RuneError),
		"some letters could not be read, and show as \ufffd: save the file as UTF-8 to keep them")
}
