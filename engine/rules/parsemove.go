package rules

import (
	"slices"
	"strings"
	"unicode"

	"doublecorner/engine/reason"
)

// ParseMove finds the legal move that text describes, or says why there is none. Squares may be numbers or names,
// joined by "-" or "x" alike. A capture may leave out landing squares where only one route fits.
func (p Position) ParseMove(text string) (Move, error) {
	path, err := parsePath(text)
	if err != nil {
		return Move{}, err
	}
	var fitting []Move
	for _, m := range p.Moves() {
		if slices.Equal(m.Path(), path) {
			return m, nil
		}
		if abbreviates(path, m.Path()) {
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

func parsePath(text string) ([]Square, error) {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("-–x×:", r)
	})
	if len(words) < 2 {
		return nil, newError(notAMove, quoted(text))
	}
	path := make([]Square, len(words))
	for i, word := range words {
		var err error
		path[i], err = parseSquare(word)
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

// whyIllegal says what is wrong with a path that fits no legal move.
func (p Position) whyIllegal(path []Square) error {
	from, to := path[0], path[1]
	moves := p.Moves()
	piece, occupied := p.At(from)
	_, blocked := p.At(to)
	unfinished := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool {
		return len(m.Path()) <= len(path) || !slices.Equal(m.Path()[:len(path)], path)
	})
	switch {
	case len(moves) == 0:
		return newError(noMoveLeft, p.Turn())
	case !occupied:
		return newError(noPiece, from)
	case piece.Side != p.Turn():
		return newError(wrongSide, from, piece.Side, p.Turn())
	case len(unfinished) > 0:
		return newError(unfinishedJump, alternatives(unfinished))
	case moves[0].IsCapture():
		return newError(compulsoryJump, alternatives(moves))
	case blocked:
		return newError(squareOccupied, to)
	case len(path) > 2 || from.set().Neighbours()&to.set() == 0:
		return newError(notAStep)
	}
	return newError(backwardMove)
}

func alternatives(moves []Move) reason.Alternatives {
	written := make([]string, len(moves))
	for i, m := range moves {
		written[i] = m.String()
	}
	return reason.Alternatives(strings.Join(written, " "))
}
