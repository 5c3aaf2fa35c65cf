package book_test

import (
	"bytes"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"doublecorner/engine/ballot"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/book"
	"doublecorner/engine/internal/sealed"
	"doublecorner/engine/rules"
)

func builtIn(t *testing.T) book.Book {
	t.Helper()
	b, err := book.Load(data.Files)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestItCoversEveryBallotAndTheWayThere(t *testing.T) {
	b := builtIn(t)
	for _, opening := range ballot.Deck() {
		p := rules.Start()
		for _, m := range opening.Moves {
			p = p.Play(m)
			if len(p.Moves()) > 1 && len(b.Moves(board.Position(p))) == 0 {
				t.Errorf("ballot %d: no move for %v", opening.Number, p)
			}
		}
	}
}

func TestFreePlayVariesAmongSoundMoves(t *testing.T) {
	var first []string
	for _, m := range builtIn(t).Moves(board.Start()) {
		first = append(first, rules.Move(m).String())
	}
	if len(first) < 3 || !slices.Contains(first, "11-15") || slices.Contains(first, "9-13") {
		t.Errorf("the first moves are %v", first)
	}
}

func TestTheFileReadsBackAndEveryMoveIsLegal(t *testing.T) {
	b := builtIn(t)
	for p, moves := range b {
		if len(b.Moves(p)) != len(moves) {
			t.Errorf("%v has an illegal move", rules.Position(p))
		}
	}
	file, _ := fs.ReadFile(data.Files, book.File)
	stored, _ := sealed.Open(data.Files, book.File, "book 1")
	again, err := sealed.Open(fstest.MapFS{book.File: {Data: b.Encode()}}, book.File, "book 1")
	if err != nil || !bytes.Equal(again, stored) || len(file) > 500_000 {
		t.Errorf("the book of %d bytes did not read back: %v", len(file), err)
	}
	for _, length := range []int{1, 14, len(stored) - 1} {
		if _, err := book.Load(fstest.MapFS{book.File: {Data: sealed.Seal("book 1", stored[:length])}}); err == nil {
			t.Errorf("a book cut at %d was accepted", length)
		}
	}
}
