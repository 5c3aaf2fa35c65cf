package generate

import (
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
)

// A plainTable holds the verdict of every position of one material.
type plainTable struct {
	layout   endgame.Layout
	verdicts []endgame.Verdict
}

// plainTables is the endings solved so far.
type plainTables [endgame.Keys]plainTable

// plainOrder keeps the positions of a stage together.
func plainOrder() endgame.Order { return endgame.Order{3, 1, 2, 0} }

func (t *plainTables) verdict(p board.Position) endgame.Verdict {
	if p.Own() == 0 {
		return endgame.Loss.In(0)
	}
	table := &t[endgame.MaterialOf(p).Key()]
	return table.verdicts[table.layout.Entry(p)]
}

// positions yields each position of a solved material with its verdict.
func (t *plainTables) positions(m endgame.Material) iter.Seq2[board.Position, endgame.Verdict] {
	return func(yield func(board.Position, endgame.Verdict) bool) {
		verdicts := t[m.Key()].verdicts
		for entry, p := range m.Positions(plainOrder()) {
			if !yield(p, verdicts[entry]) {
				return
			}
		}
	}
}

func (t *plainTables) value(p board.Position) endgame.Value { return t.verdict(p).Value() }

// solve fills the tables of an ending, for both sides to move.
func (t *plainTables) solve(m endgame.Material) {
	tables := [...]*plainTable{board.Black: &t[m.Key()], board.Red: &t[m.Passed().Key()]}
	var s solution
	for _, st := range stages(m) {
		s.solve(st, t.value)
		for p, verdict := range s.all {
			table := tables[p.Turn()]
			table.verdicts[table.layout.Entry(p)] = verdict
		}
	}
}

// resume fills the tables of an ending, unless its other side has, from what an earlier run left in the folder or
// else by solving it.
func (t *plainTables) resume(m endgame.Material, folder string) error {
	own, passed := &t[m.Key()], &t[m.Passed().Key()]
	if own.verdicts != nil {
		return nil
	}
	own.layout, passed.layout = m.Layout(plainOrder()), m.Passed().Layout(plainOrder())
	both := make([]endgame.Verdict, 2*own.layout.Entries)
	own.verdicts, passed.verdicts = both[:len(both)/2], both[len(both)/2:]
	name := filepath.Join(folder, m.String()+".solved")
	saved, err := os.ReadFile(name)
	switch {
	case len(saved) == len(both):
		copyBytes(both, saved)
		return nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return err
	}
	t.solve(m)
	saved = make([]byte, len(both))
	copyBytes(saved, both)
	return os.WriteFile(name, saved, 0o644)
}

func copyBytes[To, From byte | endgame.Verdict](to []To, from []From) {
	for i, b := range from {
		to[i] = To(b)
	}
}
