// Package book is the opening book: for each position that it knows, the moves that a long search found sound.
package book

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"slices"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/sealed"
)

const (
	// File is the name of the book among the tables.
	File   = "book.bin"
	format = "book 1"

	// A record starts with Black's, Red's and the kings' squares, the side to move and the number of moves.
	headSize = 3*4 + 2
)

// A Book holds its moves by their first and last squares. The nil Book knows no position.
type Book map[board.Position][]ends

type ends [2]byte

func endsOf(m board.Move) ends { return ends{byte(m.From().Number()), byte(m.To().Number())} }

// Add records the sound moves of p.
func (b Book) Add(p board.Position, moves []board.Move) {
	b[p] = nil
	for _, m := range moves {
		b[p] = append(b[p], endsOf(m))
	}
}

// Moves lists the sound moves of p, best first, or none if p is not in the book. They are always legal.
func (b Book) Moves(p board.Position) (moves []board.Move) {
	var list board.List
	legal := p.Moves(&list)
	for _, e := range b[p] {
		if i := slices.IndexFunc(legal, func(m board.Move) bool { return endsOf(m) == e }); i >= 0 {
			moves = append(moves, legal[i])
		}
	}
	return moves
}

// Encode returns the book's file. Equal books give equal files.
func (b Book) Encode() []byte {
	var records [][]byte
	for p, moves := range b {
		var record []byte
		for _, set := range [...]board.Set{p.Black(), p.Red(), p.Kings()} {
			record = binary.LittleEndian.AppendUint32(record, set.Packed())
		}
		record = append(record, byte(p.Turn()), byte(len(moves)))
		for _, e := range moves {
			record = append(record, e[:]...)
		}
		records = append(records, record)
	}
	slices.SortFunc(records, bytes.Compare)
	return sealed.Seal(format, slices.Concat(records...))
}

// Load reads the book's file.
func Load(tables fs.FS) (Book, error) {
	content, err := sealed.Open(tables, File, format)
	if err != nil {
		return nil, err
	}
	b := Book{}
	for len(content) > 0 {
		if len(content) < headSize || len(content) < headSize+2*int(content[headSize-1]) {
			return nil, sealed.Damaged(File, sealed.ErrLength)
		}
		set := func(i int) board.Set { return board.Unpack(binary.LittleEndian.Uint32(content[4*i:])) }
		p, end := board.New(set(0), set(1), set(2), board.Side(content[headSize-2])), headSize+2*int(content[headSize-1])
		for move := range slices.Chunk(content[headSize:end], 2) {
			b[p] = append(b[p], ends(move))
		}
		content = content[end:]
	}
	return b, nil
}
