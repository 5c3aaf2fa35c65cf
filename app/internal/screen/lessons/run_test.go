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
	if got := r.captions().For(r.exercise.View(), game.Numbers); !strings.Contains(got, want) {
		t.Fatalf("the caption is %q, want %q", got, want)
	}
}

func TestEveryLessonCanBeFinishedAndIsRemembered(t *testing.T) {
	for _, l := range screentest.Prose[courses](t, "lessons").lessons() {
		t.Run(string(l.ID), func(t *testing.T) {
			screentest.Run(t, func(t *testing.T, d *screentest.Device) {
				r := begin(t, d, l.ID)
				for _, s := range l.Steps {
					d.FollowHints(r.exercise)
					wantCaption(t, r, s.Success.String())
					r.next()
				}
				if got := d.NewProgress().Read().Lessons; !slices.Equal(got, []progress.LessonID{l.ID}) {
					t.Errorf("passed %v", got)
				}
			})
		})
	}
}

func TestALessonIsNotDoneWhileAStepWasPassedOver(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		r := begin(t, d, "jumping")
		r.next()
		d.FollowHints(r.exercise)
		wantCaption(t, r, "play the steps that you skipped")
		if got := d.Progress.Read().Lessons; got != nil {
			t.Errorf("passed %v", got)
		}
	})
}

func TestEachPatternGivesFreshPositionsThatCanBeWonOrHeld(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		for r, more := begin(t, d, "two-kings"), true; more; more = r.next() {
			if r.current().Pattern == "" {
				continue
			}
			r.pickPosition(func(err error) { t.Errorf("%s: %v", r.current().Pattern, err) })
			d.Wait()
			wantCaption(t, r, "A fresh position")
			d.FollowHints(r.exercise)
		}
	})
}

func TestADrawIsHeldForTwelveMovesAndALosingMoveIsStopped(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		r := begin(t, d, "opposition")
		r.next()
		d.Play(r.exercise, "2-7")
		wantCaption(t, r, "2-7 turns a drawn ending into a lost one: with best play Red now wins. It goes on 18-15")
		r.exercise.Undo()
		d.Play(r.exercise, "2-6")
		wantCaption(t, r, "Hold the draw for 11 more moves.")
		d.FollowHints(r.exercise)
		if view := r.exercise.View(); len(view.Played) != 23 {
			t.Errorf("the step ended after %v", view.Played)
		}
	})
}

func TestADefenceIsTestedAndNotShuffledAgainst(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		r, replies := begin(t, d, "paynes-draw"), map[game.Notation]bool{}
		d.FollowHints(r.exercise)
		for _, move := range r.exercise.View().Played {
			if move.Side == game.Second {
				replies[move.Notation] = true
			}
		}
		if len(replies) < 6 {
			t.Errorf("the only tries were %v", replies)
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
