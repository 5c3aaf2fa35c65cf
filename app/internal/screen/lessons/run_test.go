package lessons

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/screen/screentest"
)

func begin(t *testing.T, d *screentest.Device, id progress.LessonID) *run {
	return newRun(screentest.Prose[courses](t, "lessons"), id, d.Progress, d.Computer)
}

func wantCaption(t *testing.T, r *run, want string) {
	t.Helper()
	if got := r.lesson.Steps[r.step].captions().For(r.exercise.View(), game.Numbers); !strings.Contains(got, want) {
		t.Fatalf("the caption is %q, want %q", got, want)
	}
}

func TestEveryLessonCanBeFinishedAndIsRemembered(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		var all []progress.LessonID
		for _, l := range screentest.Prose[courses](t, "lessons").lessons() {
			all = append(all, l.ID)
		}
		r := begin(t, d, all[0])
		for more := true; more; more = r.next() {
			d.FollowHints(r.exercise)
			wantCaption(t, r, r.lesson.Steps[r.step].Success.String())
		}
		if got := d.NewProgress().Read().Lessons; !slices.Equal(got, all) || len(all) != 13 {
			t.Errorf("passed %v of %v", got, all)
		}
	})
}

func TestAWrongMoveIsExplainedAndNotPlayed(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		r := begin(t, d, "two-for-one")
		d.Play(r.exercise, "14-18")
		wantCaption(t, r, "does not win a piece")
		r.next()
		d.Play(r.exercise, "5-9")
		wantCaption(t, r, "5-9 allows a shot, two for one: 17-14 9x18 22x15x8.")
		d.Play(r.exercise, "11-15")
		wantCaption(t, r, "Safe")
	})
}

func TestAnEndingStopsTheMoveThatLetsTheWinGo(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		r := begin(t, d, "first-position")
		e, start := r.exercise, r.exercise.Board().Position
		d.Play(e, "14-17")
		wantCaption(t, r, "leaves two pieces to be taken")
		e.Undo()
		d.Play(e, "10-6")
		if view := e.View(); view.Objection != nil || view.Board.Position == start {
			t.Fatalf("got %+v", view)
		}
		e.Undo()
		if view := e.View(); view.Board.Position != start || view.CanUndo {
			t.Errorf("Undo led to %+v", view)
		}
	})
}

func TestAnEndingWaitsForTheTablesThatMakeItsDefencePerfect(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		d.Outage = errors.New("the connection failed")
		r := begin(t, d, "first-position")
		d.Play(r.exercise, "10-6")
		wantCaption(t, r, "go online once")
	})
}
