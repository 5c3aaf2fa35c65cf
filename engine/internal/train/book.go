package train

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"doublecorner/engine/ballot"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/book"
	"doublecorner/engine/internal/search"
)

// A line's distance from the start says how unlikely it is to be played. The book takes the nearest positions first.
const (
	soundStep  = 1
	strayStep  = 4
	ballotStep = 2
)

// A move is sound if it comes within a margin of the best. The first moves of a game get a wider one, since they
// decide how much games vary and there is a whole game in which to make up a small loss.
const (
	margin     search.Score = 2
	wideMargin search.Score = 6
	widePlies               = 3
)

// A BookBuilder grows the opening book.
type BookBuilder struct {
	// Folder holds the book. Positions that are in it already are not searched again.
	Folder    string
	Positions int
	Nodes     int64
	Knowledge search.Knowledge
	Progress  func(format string, args ...any)
}

// A line is a position that may join the book.
type line struct {
	position board.Position
	plies    int
}

func (l line) play(m board.Move) line { return line{l.position.Play(m), l.plies + 1} }

// A frontier holds the lines at each distance.
type frontier map[int][]line

// add looks past forced moves, which need no book.
func (f frontier) add(distance int, l line) {
	var list board.List
	switch moves := l.position.Moves(&list); {
	case len(moves) == 1:
		f.add(distance, l.play(moves[0]))
	case len(moves) > 1:
		f[distance] = append(f[distance], l)
	}
}

// addReplies adds every move from l, since an opponent may play anything.
func (f frontier) addReplies(distance int, l line, sound []board.Move) {
	var list board.List
	for _, m := range l.position.Moves(&list) {
		if slices.Contains(sound, m) {
			f.add(distance+soundStep, l.play(m))
		} else {
			f.add(distance+strayStep, l.play(m))
		}
	}
}

func firstLines() frontier {
	start := line{position: board.Start()}
	f := frontier{0: {start}}
	for _, b := range ballot.Deck() {
		l := start
		for _, m := range b.Moves {
			l = l.play(board.Move(m))
			f.add(ballotStep, l)
		}
	}
	return f
}

// Run grows the book to its number of positions, saving it after each.
func (g BookBuilder) Run() error {
	grown, err := book.Load(os.DirFS(g.Folder))
	if errors.Is(err, fs.ErrNotExist) {
		grown, err = book.Book{}, os.MkdirAll(g.Folder, 0o755)
	}
	if err != nil {
		return err
	}
	searcher, lines, seen := search.New(g.Knowledge, g.Nodes), firstLines(), map[board.Position]bool{}
	for distance := 0; len(grown) < g.Positions; distance++ {
		for _, l := range lines[distance] {
			if seen[l.position] || len(grown) == g.Positions {
				continue
			}
			seen[l.position] = true
			if grown[l.position] == nil {
				grown.Add(l.position, g.soundMoves(searcher, l))
				if err := writeAtomically(filepath.Join(g.Folder, book.File), grown.Encode()); err != nil {
					return err
				}
				g.Progress("%d of %d positions, at ply %d", len(grown), g.Positions, l.plies)
			}
			lines.addReplies(distance, l, grown.Moves(l.position))
		}
	}
	return nil
}

func (g BookBuilder) soundMoves(searcher *search.Searcher, l line) []board.Move {
	root, within := search.Root{Position: l.position}, margin
	if l.plies < widePlies {
		within = wideMargin
	}
	searcher.Forget(g.Nodes)
	best := searcher.Search(context.Background(), root, search.Request{Nodes: g.Nodes})
	return searcher.Alternatives(context.Background(), root, best, within)
}
