package draughts

import (
	"slices"
	"strings"
	"unicode"

	"doublecorner/engine/reason"
)

// ParseMove finds the legal move that text describes, or says why there is none. Squares may be numbers or names,
// joined by "-", "x" or ":" alike. A capture may leave out landing squares where only one of [Position.DistinctMoves] fits.
func (p Position) ParseMove(text string) (Move, error) {
	path, err := p.Rules().parsePath(text)
	if err != nil {
		return Move{}, err
	}
	var fitting []Move
	for _, m := range p.Moves() {
		if slices.Equal(m.Path(), path) {
			return m, nil
		}
		if abbreviates(path, m.Path()) && !slices.ContainsFunc(fitting, m.sameResult) {
			fitting = append(fitting, m)
		}
	}
	text = strings.TrimSpace(text)
	switch len(fitting) {
	case 0:
		return Move{}, newError(illegalMove, text, p.whyIllegal(path))
	case 1:
		return fitting[0], nil
	}
	return Move{}, newError(ambiguousMove, text, alternatives(fitting))
}

func (r Rules) parsePath(text string) ([]Square, error) {
	words := strings.FieldsFunc(strings.ToLower(text), func(c rune) bool {
		return unicode.IsSpace(c) || strings.ContainsRune("-–x×:", c)
	})
	if len(words) < 2 {
		return nil, newError(notAMove, quoted(text))
	}
	path := make([]Square, len(words))
	for i, word := range words {
		var err error
		path[i], err = r.ParseSquare(word)
		if err != nil {
			return nil, newError(badSquareInMove, quoted(text), err)
		}
	}
	return path, nil
}

// abbreviates reports whether short is full with only some of its middle squares left out.
func abbreviates(short, full []Square) bool {
	if short[0] != full[0] || short[len(short)-1] != full[len(full)-1] {
		return false
	}
	for _, square := range full {
		if len(short) > 0 && short[0] == square {
			short = short[1:]
		}
	}
	return len(short) == 0
}

func alternatives(moves []Move) reason.Alternatives {
	written := make([]string, len(moves))
	for i, m := range moves {
		written[i] = m.String()
	}
	return reason.Alternatives(strings.Join(written, " "))
}
