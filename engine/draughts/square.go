package draughts

import (
	"strconv"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/reason"
)

// A Square is one of the playing squares, numbered 1 to 32 from the first side's back row as in American checkers.
// Its methods are for that game, and [Rules.Number] and [Rules.Name] for any.
type Square uint8

const lastSquare = 32

// String is the square's number, such as "17".
func (s Square) String() string { return strconv.Itoa(int(s)) }

// Name is the square's file and rank, such as "b4".
func (s Square) Name() string { return American.Name(s) }

// File is 0 to 7 for the files a to h, from the second side's left.
func (s Square) File() int { return (int(s)-1)%4*2 + s.Rank()%2 }

// Rank is 0 to 7 for the ranks 1 to 8, from the second side's back row.
func (s Square) Rank() int { return 7 - (int(s)-1)/4 }

// set is empty for a square that is not on the board.
func (s Square) set() board.Set {
	if s < 1 || s > lastSquare {
		return 0
	}
	return board.Square(int(s))
}

func squareOf(set board.Set) Square { return Square(set.Number()) }

// Number is what the game's own numbering calls a square.
func (r Rules) Number(s Square) int {
	number := int(s) - 1
	if r.Mirrored() {
		number ^= 3 // along its row of four
	}
	if r.WhiteFirst() && r != Spanish {
		number ^= lastSquare - 1 // from the other end
	}
	return number + 1
}

// Name is a square's file and rank, with White at the bottom.
func (r Rules) Name(s Square) string {
	file, rank := r.view(s.File(), s.Rank())
	return string([]byte{byte('a' + file), byte('1' + rank)})
}

// view turns a file and a rank of American checkers into the game's own, and back.
func (r Rules) view(file, rank int) (int, int) {
	if r.WhiteFirst() {
		file, rank = 7-file, 7-rank
	}
	if r.Mirrored() {
		file = 7 - file
	}
	return file, rank
}

// writesNames reports whether the game's moves are written with the names of squares, and not their numbers.
func (r Rules) writesNames() bool { return r == Russian || r == Brazilian }

// Write is a square as the game's moves have it.
func (r Rules) Write(s Square) string {
	if r.writesNames() {
		return r.Name(s)
	}
	return strconv.Itoa(r.Number(s))
}

// Numbered is the square that has a number from 1 to 32 in the game's own numbering.
func (r Rules) Numbered(number int) Square { return Square(r.Number(Square(number))) }

// ParseSquare reads a number, or a name in lower case.
func (r Rules) ParseSquare(text string) (Square, error) {
	if len(text) == 2 && 'a' <= text[0] && text[0] <= 'h' && '1' <= text[1] && text[1] <= '8' {
		file, rank := r.view(int(text[0]-'a'), int(text[1]-'1'))
		if file%2 != rank%2 {
			return 0, newError(lightSquare, text)
		}
		return Square((7-rank)*4 + file/2 + 1), nil
	}
	number, err := strconv.Atoi(text)
	if err != nil {
		return 0, newError(notASquare, quoted(text))
	}
	if number < 1 || number > lastSquare {
		return 0, newError(squareOutOfRange, number)
	}
	return r.Numbered(number), nil
}

// quoted shows a piece of the player's text in a message, cut short if it is long.
func quoted(text string) reason.Quoted {
	const longest = 24
	if letters := []rune(text); len(letters) > longest {
		text = string(letters[:longest]) + "…"
	}
	escaped := strconv.Quote(text)
	return reason.Quoted(escaped[1 : len(escaped)-1])
}
