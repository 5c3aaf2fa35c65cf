// Package rules is American checkers: squares, positions, moves, FEN, and a game with its draw count.
//
// Positions and moves are small comparable values. A position made by this package is always one that can stand on a
// board, and every error is a [reason.Error] that names its cause in words fit to show to a player.
package rules

import (
	"strconv"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/reason"
)

// A Square is one of the dark squares, numbered 1 to 32 from Black's back row.
type Square uint8

const lastSquare = 32

// String is the square's number, such as "17".
func (s Square) String() string { return strconv.Itoa(int(s)) }

// Name is the square's file and rank, such as "b4".
func (s Square) Name() string { return string([]byte{byte('a' + s.File()), byte('1' + s.Rank())}) }

// File is 0 to 7 for the files a to h, from Red's left.
func (s Square) File() int { return (int(s)-1)%4*2 + s.Rank()%2 }

// Rank is 0 to 7 for the ranks 1 to 8, from Red's back row.
func (s Square) Rank() int { return 7 - (int(s)-1)/4 }

// set is empty for a square that is not on the board.
func (s Square) set() board.Set {
	if s < 1 || s > lastSquare {
		return 0
	}
	return board.Square(int(s))
}

func squareOf(set board.Set) Square { return Square(set.Number()) }

// parseSquare reads a number, or a name in lower case.
func parseSquare(text string) (Square, error) {
	if len(text) == 2 && 'a' <= text[0] && text[0] <= 'h' && '1' <= text[1] && text[1] <= '8' {
		file, rank := text[0]-'a', text[1]-'1'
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
	return Square(number), nil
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
