package pdn

import (
	"slices"
	"strings"
	"unicode/utf8"

	"doublecorner/engine/rules"
)

// separators join the squares of a move, and say nothing about whether it captures. The last stands for a dash or a
// times sign in an encoding other than Unicode.
const separators = "-xX:–—−‐‑×хХ\ufffd"

// squareLength is the length of the number or name of a square at the start of text, or 0.
func squareLength(text string) int {
	if n := leadingDigits(text); n > 0 {
		if n > 2 {
			return 0
		}
		return n
	}
	if len(text) >= 2 && 'a' <= text[0]|' ' && text[0]|' ' <= 'h' && leadingDigits(text[1:]) == 1 {
		return 2
	}
	return 0
}

func separatorLength(text string) int {
	if r, size := utf8.DecodeRuneInString(text); size > 0 && strings.ContainsRune(separators, r) {
		return size
	}
	return 0
}

// moveLength is the length of the move at the start of text, or 0. A move may be padded, as in "11- 8", or spaced
// throughout, as in "22 x 15 x 8"; but the dash in "11-15 - 22-18" stands between two moves.
func moveLength(text string) int {
	end, hops, spaced := squareLength(text), 0, true
	for end > 0 {
		rest := text[end:]
		if spaced {
			rest = strings.TrimLeft(rest, " ")
			spaced = len(rest) < len(text[end:])
		}
		switch n := separatorLength(rest); {
		case n > 0 && rest[0] == ':':
			rest = rest[n:]
		case n > 0:
			rest = trimBlanks(rest[n:])
		case spaced || isDigit(text[0]) || leadingDigits(rest) > 0:
			rest = "" // only names may run together, as in "a3b4"
		}
		n := squareLength(rest)
		if n == 0 || isDigit(rest[0]) != isDigit(text[0]) {
			break
		}
		end, hops = len(text)-len(rest)+n, hops+1
	}
	if hops == 0 {
		return 0
	}
	return end
}

// appendPath adds the squares of a written move to path. A name that is no dark square becomes 0.
func appendPath(path []rules.Square, move string) []rules.Square {
	for move != "" {
		n := squareLength(move)
		switch {
		case n == 0:
			n = 1
		case !isDigit(move[0]):
			path = append(path, squareNamed(move[:n]))
		case n == 1:
			path = append(path, rules.Square(move[0]-'0'))
		default:
			path = append(path, rules.Square((move[0]-'0')*10+move[1]-'0'))
		}
		move = move[n:]
	}
	return path
}

func squareNamed(name string) rules.Square {
	for square := rules.Square(1); square <= lastSquare; square++ {
		if square.File() == int(name[0]|' '-'a') && square.Rank() == int(name[1]-'1') {
			return square
		}
	}
	return 0
}

// fitting lists the legal moves that a written move may mean: the one with just those squares, or else all that
// pass through them in order.
func fitting(position rules.Position, written string) []rules.Move {
	path := appendPath(make([]rules.Square, 0, 16), written)
	moves := position.Moves()
	fits := moves[:0]
	for _, m := range moves {
		if m.From() != path[0] || m.To() != path[len(path)-1] {
			continue
		}
		if !m.IsCapture() && len(path) == 2 {
			return append(fits, m)
		}
		full := m.Path()
		if slices.Equal(full, path) {
			return append(fits[:0], m)
		}
		if passesThrough(full, path) {
			fits = append(fits, m)
		}
	}
	return fits
}

func passesThrough(full, some []rules.Square) bool {
	for _, square := range full {
		if len(some) > 0 && some[0] == square {
			some = some[1:]
		}
	}
	return len(some) == 0
}

// objection says why a written move is not one legal move.
func objection(position rules.Position, written string) string {
	const mostSquares = 13 // a jump over all twelve pieces
	var squares []string
	for rest := written; rest != ""; {
		n := squareLength(rest)
		if n > 0 {
			squares = append(squares, rest[:n])
		}
		rest = rest[max(n, 1):]
	}
	separator := "-"
	if strings.ContainsAny(written, "xX×хХ:") {
		separator = "x"
	}
	if _, err := position.ParseMove(strings.Join(squares, separator)); err != nil && len(squares) <= mostSquares {
		return err.Error()
	}
	return notAMove(written)
}

func notAMove(written string) string {
	return quoted(written) + " is not a move: write it like 11-15 or 22x15x8"
}
