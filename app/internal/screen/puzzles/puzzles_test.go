package puzzles

import (
	"testing"

	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
	"doublecorner/engine/coach"
)

func TestAPuzzleOnItsWayIsAskedForAgainOnReturn(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		// The first puzzle waits for the tables, which the second then has.
		for _, visit := range []struct {
			to   route.Screen
			task string
		}{{route.Puzzles, "tables"}, {route.Daily, "puzzle"}} {
			s := New(d.Env)
			d.Enter(s, visit.to)
			d.WantAsked(visit.task)
			d.Leave(s)
			d.WantWords(s, "Finding a puzzle…")
			d.Enter(s, visit.to)
			d.Wait()
			d.WantWords(s, "to move and win a piece", "Your rating 600")
		}
	})
}

func TestAPuzzleThatIsHalfDoneGoesOnWhereItWas(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.Puzzles)
		d.Wait()
		d.Tap(s.exercise, s.puzzle.Solution[0])
		d.Leave(s)
		d.WantWords(s, "Right.")
		d.Enter(s, route.Puzzles)
		d.Wait()
		d.WantWords(s, "Keep going.")
	})
}

func TestEveryThemeIsExplained(t *testing.T) {
	for _, theme := range coach.Themes() {
		if describeTheme(theme) == "" {
			t.Errorf("%s is not explained", theme)
		}
	}
}
