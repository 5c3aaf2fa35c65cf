// Package puzzle stores the puzzles, and finds the themes and the difficulty of each by rule.
package puzzle

import (
	"encoding/binary"
	"errors"
	"io/fs"
	"slices"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/sealed"
	"doublecorner/engine/internal/tactic"
)

// File is the name of the puzzles among the engine's data.
const File = "puzzles.bin"

const format = "Double Corner puzzles 1"

// headBytes holds three sets of squares, the side to move and the number of plies.
const headBytes = 3*4 + 2

// Encode makes the file. Each move is stored as its place in the generated list.
func Encode(puzzles []tactic.Line) []byte {
	var content []byte
	var list board.List
	for _, line := range puzzles {
		for _, set := range [...]board.Set{line.Start.Black(), line.Start.Red(), line.Start.Kings()} {
			content = binary.LittleEndian.AppendUint32(content, set.Packed())
		}
		content = append(content, byte(line.Start.Turn()), byte(len(line.Moves)))
		for p, m := range line.Plies {
			content = append(content, byte(slices.Index(p.Moves(&list), m)))
		}
	}
	return sealed.Seal(format, content)
}

// Load reads [File].
func Load(files fs.FS) (puzzles []tactic.Line, err error) {
	content, err := sealed.Open(files, File, format)
	for err == nil && len(content) > 0 {
		var line tactic.Line
		line, content, err = decode(content)
		if err != nil {
			return nil, sealed.Damaged(File, err)
		}
		puzzles = append(puzzles, line)
	}
	return puzzles, err
}

func decode(content []byte) (line tactic.Line, rest []byte, err error) {
	if len(content) < headBytes || len(content) < headBytes+int(content[headBytes-1]) {
		return line, nil, sealed.ErrLength
	}
	set := func(i int) board.Set { return board.Unpack(binary.LittleEndian.Uint32(content[4*i:])) }
	line.Start = board.New(set(0), set(1), set(2), board.Side(content[headBytes-2]))
	end := headBytes + int(content[headBytes-1])
	var list board.List
	for _, place := range content[headBytes:end] {
		moves := line.End().Moves(&list)
		if int(place) >= len(moves) {
			return line, nil, errors.New("a move is illegal")
		}
		line.Moves = append(line.Moves, moves[place])
	}
	return line, content[end:], nil
}
