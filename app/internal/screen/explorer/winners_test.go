package explorer

import "testing"

func TestACellOpensTheGameThatItsColourIsFor(t *testing.T) {
	for _, optional := range []bool{false, true} {
		w := loadWinners(optional)
		for gap := 1; gap <= w.gaps(); gap++ {
			for _, row := range w.rows(gap)[:3] {
				for _, c := range row[:4] {
					e, _ := explore(c.Setup, 1<<20)
					solution, _ := e.solution()
					if winner, known := solution.Value.Side(); !known || winner != c.Winner {
						t.Errorf("%+v: the explorer says %q", c, describeValue(solution.Value))
					}
				}
			}
		}
	}
}
