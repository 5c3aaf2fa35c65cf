package lessons

import (
	"testing"

	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
)

func TestAScriptedReplyWaitsWhileTheLessonIsLeft(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.Lesson{ID: "moving"})
		d.Tap(s.run.exercise, "11-15")
		d.Leave(s)
		d.WantWords(s, "Right.")
		d.Enter(s, s.Address())
		d.Wait()
		d.WantWords(s, "Red has answered.")

		d.Leave(s)
		d.Enter(s, route.Lesson{ID: "moving", Restart: true})
		d.WantWords(s, "Black moves first.")
	})
}

func TestAMoveThatWasBeingJudgedIsJudgedOnReturn(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.Lesson{ID: "first-position"})
		d.Tap(s.run.exercise, "14-17")
		d.WantAsked("tables")
		d.Leave(s)
		d.Enter(s, s.Address())
		d.Wait()
		d.WantWords(s, "leaves two pieces to be taken")
	})
}

func TestTheListFollowsWhatAnotherTabHasLearnt(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s := New(d.Env)
		d.Enter(s, route.Learn)
		d.WantWords(s, "Never played? Start here Moving")
		d.NewProgress().FinishLesson("moving")
		s.Refresh()
		d.WantWords(s, "Next lesson Jumping", "Moving Done")
	})
}

func TestAnUnknownLessonLeadsToTheList(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env)
		err := s.Enter(route.Lesson{ID: "castling"})
		if err == nil || s.Address() != route.Learn {
			t.Errorf("got %v at %v", err, s.Address())
		}
		d.WantWords(s, "Basic endings")
	})
}
