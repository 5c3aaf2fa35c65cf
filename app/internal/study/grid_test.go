package study

import "testing"

func TestACellOpensTheGameThatItsColourIsFor(t *testing.T) {
	for _, optional := range []bool{false, true} {
		grid := NewGrid(optional)
		for gap := 1; gap <= grid.Gaps(); gap++ {
			for _, row := range grid.Rows(gap)[:3] {
				for _, cell := range row[:4] {
					e, _ := explore(cell.Setup, 1<<20)
					if winner, known := e.View().Value.Side(); !known || winner != cell.Winner {
						t.Errorf("%+v: the explorer says %q", cell, e.View().Verdict)
					}
				}
			}
		}
	}
}
