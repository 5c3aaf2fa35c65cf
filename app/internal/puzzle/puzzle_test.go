package puzzle

import (
	"slices"
	"testing"

	"doublecorner/engine/coach"
	"doublecorner/engine/data"
)

func TestPuzzlesAreChosenByThemeAndGradeAndNeverRunOut(t *testing.T) {
	all, err := coach.Puzzles(data.Files)
	if err != nil {
		t.Fatal(err)
	}
	query, ids := Query{Filter: Filter{Theme: "in-and-out", Grades: []coach.Grade{2}}}, map[ID]bool{}
	for i := range 50 {
		p, err := Pick(all, query)
		if err != nil || !slices.Contains(p.Themes, query.Theme) || i < 20 && p.Rating.Grade() != 2 || slices.Contains(query.Seen[max(0, i-20):], p.ID) {
			t.Fatalf("puzzle %d is %+v, %v", i, p, err)
		}
		query.Seen, ids[p.ID] = append(query.Seen, p.ID), true
	}
	if _, err := Pick(all, Query{Filter: Filter{Theme: "in-and-out", Grades: []coach.Grade{0}}}); err != nil || len(ids) == 50 {
		t.Errorf("got %v after %d different puzzles", err, len(ids))
	}
}
