package generate

import (
	"fmt"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/rules"
)

// checkSuccessors works forwards where the solver worked backwards. Tables in which every verdict is the best that
// its moves lead to are right, since a distance falls with each step and an exit never comes back.
func (t *plainTables) checkSuccessors(m endgame.Material) error {
	var list board.List
	for p, verdict := range t.positions(m) {
		best := endgame.Loss.In(0)
		for _, move := range p.Moves(&list) {
			if next := t.verdict(p.Play(move)); p.Reversible(move) {
				best = max(best, next.Before())
			} else {
				best = max(best, (-next.Value()).In(1))
			}
		}
		if verdict != best {
			return fmt.Errorf("%v is held as %v, but its moves make it %v", rules.Position(p), verdict, best)
		}
	}
	return nil
}

// checkPacked reads every value and every win's distance from the packed tables. They store no loss's distance.
func (t *plainTables) checkPacked(m endgame.Material, tables *endgame.Tables) error {
	for p, verdict := range t.positions(m) {
		if verdict > 0 && tables.Verdict(p) != verdict || verdict <= 0 && tables.Value(p) != verdict.Value() {
			return fmt.Errorf("%v is %v, but reads back as %v", rules.Position(p), verdict, tables.Verdict(p))
		}
	}
	return nil
}
