package coach_test

import (
	"math"
	"reflect"
	"testing"

	"doublecorner/engine/coach"
	"doublecorner/engine/internal/experiment/tips"
)

func TestTheStoredEvidenceIsWhatAShorterExperimentFinds(t *testing.T) {
	t.Parallel()
	stored := coach.Tips()
	fresh, err := tips.Measure(tables().Endgames, 400, 2)
	if err != nil || len(fresh.Habits) != len(stored.Habits) || !reflect.DeepEqual(fresh.Refuges, stored.Refuges) {
		t.Fatalf("got %+v, %v", fresh, err)
	}
	for i, h := range stored.Habits {
		// Of seven 95% intervals one may well miss, so each is given twice its reach.
		if f := fresh.Habits[i]; f.Advice != h.Advice || math.Abs(f.Score-h.Score) > f.High-f.Low {
			t.Errorf("%+v is stored, but %+v was found", h, f)
		}
	}
	for i, plies := range []float64{7.4, 24.3, 24.7} {
		if stored.Refuges[i].Plies != plies {
			t.Errorf("got %+v, want %v plies", stored.Refuges[i], plies)
		}
	}
}
