package puzzles

import (
	"testing"

	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
	"doublecorner/engine/coach"
)

func TestAPuzzleOnItsWayIsAskedForAgainOnReturn(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		// The first puzzle waits for the tables, which the second then has.
		for _, visit := range []struct {
			to          route.Screen
			task, after string
		}{{route.Puzzles, "tables", "Try giving a piece away. Your rating 600"}, {route.Daily, "puzzle", "Your rating 600"}} {
			s := New(d.Env)
			d.Enter(s, visit.to)
			d.WantAsked(visit.task)
			d.Leave(s)
			d.WantWords(s, "Finding a puzzle…")
			d.Enter(s, visit.to)
			d.Wait()
			d.WantWords(s, "to move and get a winning lead", visit.after)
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

func TestTheDailyPuzzleMakesAStreakEvenWithHints(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		for range 2 {
			d.Today++
			daily := open(d, route.Daily)
			d.FollowHints(daily.exercise)
			d.WantWords(daily, "Today's puzzle: done", "Your rating 600 No points lost.")
		}
		d.WantWords(open(d, route.Puzzles), "Today's puzzle 2 days in a row")
		d.Today++
		d.WantWords(open(d, route.Puzzles), "Make it 3 days")
		d.Today++
		d.WantWords(open(d, route.Daily), "Best 2", "start a streak")
	})
}

func TestPracticeNarrowsThePuzzlesToItsTheme(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := open(d, route.Puzzles)
		d.Enter(s, route.Practice{Theme: puzzle.InAndOut})
		d.Wait()
		d.WantWords(s, "In-and-out")
		d.Enter(s, route.Practice{})
		d.Wait()
		if s.filter.Theme != "" || s.puzzle.Rating.Grade() != 0 {
			t.Errorf("got %+v by %+v", s.puzzle, s.filter)
		}
	})
}
