package rules

import (
	"strings"
	"unicode"

	"doublecorner/engine/internal/board"
)

const mostPieces = 12

// String is the position's FEN: the side to move, Red's pieces and Black's pieces, as in "W:W17,22,K25:B9,11,12".
func (p Position) String() string {
	return p.Turn().letter() + ":" + p.list(Red) + ":" + p.list(Black)
}

func (s Side) letter() string {
	if s == Black {
		return "B"
	}
	return "W"
}

func (p Position) list(side Side) string {
	var entries []string
	for rest := p.pieces(side); rest != 0; rest = rest.Rest() {
		entry := squareOf(rest).String()
		if p.bits().Kings()&rest.First() != 0 {
			entry = "K" + entry
		}
		entries = append(entries, entry)
	}
	return side.letter() + strings.Join(entries, ",")
}

// ParseFEN reads a position. It accepts what people type: either letter case, spaces, quotes or a whole FEN tag, a
// final full stop, R for Red, lists and squares in any order, ranges such as 1-12, a side with no pieces, and counters
// such as ":H0:F1", which are ignored. Where the lists are R and W, R is the side that moves first in a game.
//
// A well-formed FEN is refused only for a square outside 1 to 32, two pieces on a square, a man on the row where he
// would be crowned, more than twelve pieces a side, or an empty board.
func ParseFEN(text string) (Position, error) {
	text = unwrap(text)
	if text == "" {
		return Position{}, newError(blankPosition)
	}
	fields := strings.Split(text, ":")
	for len(fields) > 3 && isCounter(fields[len(fields)-1]) {
		fields = fields[:len(fields)-1]
	}
	if len(fields) != 3 {
		return Position{}, newError(notThreeParts)
	}
	renameRedAgainstWhite(fields)
	turn, rest, ok := cutSide(fields[0])
	if !ok || rest != "" {
		return Position{}, newError(unknownTurn, quoted(strings.ToUpper(fields[0])))
	}
	var s setup
	for _, field := range fields[1:] {
		if err := s.readList(field); err != nil {
			return Position{}, err
		}
	}
	if s.pieces[Black]|s.pieces[Red] == 0 {
		return Position{}, newError(emptyBoard)
	}
	return Position(board.New(s.pieces[Black], s.pieces[Red], s.kings, board.Side(turn))), nil
}

// unwrap lowers the case and strips whatever a FEN is found wrapped in.
func unwrap(text string) string {
	wrapping := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("\"'`“”‘’[].\ufeff", r) }
	text = strings.TrimFunc(strings.ToLower(text), wrapping)
	return strings.TrimFunc(strings.TrimPrefix(text, "fen"), wrapping)
}

// isCounter reports whether a field is a count of plies or moves, "h0" or "f1", as some sites put after a FEN.
func isCounter(field string) bool {
	field = strings.TrimSpace(field)
	return len(field) > 1 && (field[0] == 'h' || field[0] == 'f') && strings.Trim(field[1:], "0123456789") == ""
}

// renameRedAgainstWhite calls Red Black where the other list is White's, since that Red is the side that moves first.
func renameRedAgainstWhite(fields []string) {
	opens := func(field, letter string) bool { return strings.HasPrefix(strings.TrimSpace(field), letter) }
	if opens(fields[1], "r") && opens(fields[2], "w") || opens(fields[1], "w") && opens(fields[2], "r") {
		for i, field := range fields {
			if opens(field, "r") {
				fields[i] = strings.Replace(field, "r", "b", 1)
			}
		}
	}
}

func cutSide(field string) (side Side, rest string, ok bool) {
	field = strings.TrimSpace(field)
	if strings.IndexAny(field, "bwr") != 0 {
		return 0, "", false
	}
	if field[0] != 'b' {
		side = Red
	}
	return side, field[1:], true
}

// A setup is a board part-way through being read.
type setup struct {
	pieces [2]board.Set
	kings  board.Set
	listed [2]bool
}

func (s *setup) readList(field string) error {
	side, list, ok := cutSide(field)
	if !ok {
		return newError(unknownListSide, quoted(strings.ToUpper(field)))
	}
	if s.listed[side] {
		return newError(sideListedTwice, side)
	}
	s.listed[side] = true
	for _, entry := range splitEntries(list) {
		if err := s.readEntry(side, entry); err != nil {
			return err
		}
	}
	if count := s.pieces[side].Count(); count > mostPieces {
		return newError(tooManyPieces, side, count)
	}
	return nil
}

// splitEntries cuts a list at commas and spaces, except for spaces after a K or round the dash of a range.
func splitEntries(list string) []string {
	list = strings.Join(strings.Fields(strings.ReplaceAll(list, "–", "-")), " ")
	for _, spaced := range [...]string{"k ", " -", "- "} {
		list = strings.ReplaceAll(list, spaced, strings.TrimSpace(spaced))
	}
	return strings.Fields(strings.ReplaceAll(list, ",", " "))
}

// readEntry places the pieces of "7", "k7", "1-12" or "k1-4".
func (s *setup) readEntry(side Side, entry string) error {
	squares, king := strings.CutPrefix(entry, "k")
	low, high, isRange := strings.Cut(squares, "-")
	if !isRange {
		high = low
	}
	if low == "" || high == "" {
		return newError(notASquare, quoted(strings.ToUpper(entry)))
	}
	first, err := parseSquare(low)
	if err != nil {
		return err
	}
	last, err := parseSquare(high)
	if err != nil {
		return err
	}
	for square := min(first, last); square <= max(first, last); square++ {
		if err := s.place(Piece{side, king}, square); err != nil {
			return err
		}
	}
	return nil
}

func (s *setup) place(piece Piece, square Square) error {
	crowningRow := [...]board.Set{Black: board.RedBackRow, Red: board.BlackBackRow}[piece.Side]
	switch at := square.set(); {
	case (s.pieces[Black]|s.pieces[Red])&at != 0:
		return newError(squareUsedTwice, square)
	case piece.King:
		s.kings |= at
	case crowningRow&at != 0:
		return newError(uncrownedMan, piece.Side, square)
	}
	s.pieces[piece.Side] |= square.set()
	return nil
}
