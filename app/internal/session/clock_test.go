package session

import (
	"testing"
	"testing/synctest"
	"time"

	"doublecorner/app/internal/clock"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
)

// timed is a game between friends with a minute each and two seconds a move, in which the second side is to move.
func timed(t *testing.T) fixture {
	f := fresh(t, game.Checkers)
	f.Clock.SetInView(true)
	f.Choose(func(c *Choices) { c.Opponent, c.Clock = game.Friend, clock.Control{Minutes: 1, Increment: 2} })
	f.Play("11-15")
	return f
}

func (f fixture) wantTimes(want string) {
	f.t.Helper()
	c := f.View().Clock
	if got := text.Clock(c.Remaining(game.First, time.Now())) + " " + text.Clock(c.Remaining(game.Second, time.Now())); got != want {
		f.t.Fatalf("the clocks show %s, want %s", got, want)
	}
}

func TestTheSideWhoseTimeRunsOutLosesAndUndoLetsItPlayOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := timed(t)
		time.Sleep(59 * time.Second)
		f.Clock.Check()
		f.wantStatus("Red to move.")
		time.Sleep(time.Second)
		f.Clock.Check()
		f.reopen().wantStatus("Black wins! Red ran out of time.")
		f.wantScore(game.Friend, Score{Wins: 1})
		f.wantTimes("1:00 0:00")
		f.Undo()
		f.wantScore(game.Friend, Score{})
		time.Sleep(time.Second)
		f.wantTimes("1:00 0:29")
	})
}

func TestTheClockStandsStillWhileNobodySeesTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		leave    func(fixture)
		comeBack func(fixture)
		want     string
	}{
		"a reload": {func(f fixture) { f.Clock.SetInView(false) }, func(fixture) {}, "1:00 0:45"},
		"a pause":  {func(f fixture) { f.Clock.Pause(true) }, func(f fixture) { f.Clock.Pause(false) }, "1:00 0:45"},
		"new game": {fixture.NewGame, func(f fixture) { f.Resume(0) }, "1:00 0:45"},
		"a kill":   {func(fixture) {}, func(fixture) {}, "1:00 0:55"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				f := timed(t)
				time.Sleep(10 * time.Second)
				c.leave(f)
				time.Sleep(time.Hour)
				f = f.reopen()
				f.Clock.SetInView(true)
				f.Clock.Check()
				c.comeBack(f)
				time.Sleep(5 * time.Second)
				f.wantTimes(c.want)
			})
		})
	}
}

func TestALinkThatFollowsAKillCostsTheOldGameNoTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := timed(t)
		time.Sleep(time.Hour)
		f = f.reopen()
		if err := f.Follow(route.NewGame{Setup: game.Checkers.Standard()}); err != nil {
			t.Fatal(err)
		}
		f.Resume(0)
		f.wantTimes("1:00 1:00")
	})
}

func TestAHiddenTabLeavesTheClockOfAnotherRunning(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := timed(t)
		hidden := f.reopen()
		hidden.Clock.SetInView(false)
		time.Sleep(10 * time.Second)
		f.Play("22-18")
		f.wantTimes("1:00 0:52")
	})
}
