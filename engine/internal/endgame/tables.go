// Package endgame knows the exact result of every position of up to five pieces, the 40-move rule included.
//
// engine/docs/endgames.md describes the tables and their file.
package endgame

import (
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame/packed"
)

// Tables answer for every position of up to [Tables.Pieces] pieces. They never change, so goroutines may share them.
// A nil *Tables holds no position.
type Tables struct {
	pieces  int
	endings *[Keys]ending
}

// An ending is the tables of one material. Neither holds a position in which the side to move must capture.
type ending struct {
	values table
	// distances holds only the wins that take more than one ply.
	distances table
}

type table struct {
	layout  Layout
	symbols *packed.Sequence
}

func (t *table) at(p board.Position) packed.Symbol { return t.symbols.At(t.layout.Entry(p)) }

// Pieces is the size of the largest endings held.
func (t *Tables) Pieces() int {
	if t == nil {
		return 0
	}
	return t.pieces
}

// Limit returns tables that hold no ending of more than so many pieces.
func (t *Tables) Limit(pieces int) *Tables {
	if t == nil {
		return nil
	}
	return &Tables{min(t.pieces, pieces), t.endings}
}

// Value is a position's value at a draw count of zero, or Unknown if it has too many pieces. It is quick enough for a
// search, and allocates nothing.
func (t *Tables) Value(p board.Position) Value {
	switch {
	case p.Count() > t.Pieces():
		return Unknown
	case p.Jumpers() != 0:
		return t.bestCapture(p)
	case !p.CanStep():
		return Loss
	case p.Foe() == 0:
		return Win
	}
	return Value(t.endings[MaterialOf(p).Key()].values.at(p)) + Loss
}

func (t *Tables) bestCapture(p board.Position) Value {
	var list board.List
	best := Loss
	for _, m := range p.Captures(p.Jumpers(), &list) {
		best = max(best, -t.Value(p.Play(m)))
		if best == Win {
			break
		}
	}
	return best
}

// Verdict is the value and distance of a position, which must have no more than [Tables.Pieces] pieces.
func (t *Tables) Verdict(p board.Position) Verdict {
	switch t.Value(p) {
	case Win:
		return t.fastestWin(p)
	case Loss:
		return t.slowestLoss(p)
	}
	return 0
}

func (t *Tables) fastestWin(p board.Position) Verdict {
	var list board.List
	for _, m := range p.Moves(&list) {
		if next := p.Play(m); !next.CanMove() || !p.Reversible(m) && t.Value(next) == Loss {
			return Win.In(1)
		}
	}
	return Win.In(int(t.endings[MaterialOf(p).Key()].distances.at(p)))
}

func (t *Tables) slowestLoss(p board.Position) Verdict {
	var list board.List
	slowest := Loss.In(0)
	for _, m := range p.Moves(&list) {
		slowest = max(slowest, t.After(p, m))
	}
	return slowest
}

// After is the verdict for a side that chooses this move.
func (t *Tables) After(p board.Position, m board.Move) Verdict {
	if p.Reversible(m) {
		return t.Verdict(p.Play(m)).Before()
	}
	return (-t.Value(p.Play(m))).In(1)
}
