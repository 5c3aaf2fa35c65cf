package claims

import (
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
)

func TestEveryLineCanBeTried(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		for _, optional := range []bool{false, true} {
			s.setJumps(optional)
			for i, c := range s.claims {
				for _, line := range c.lines {
					s.try(i, line)
					if view := s.practice.View(); view.OptionalJumps != optional || view.Over() {
						t.Errorf("%s, %s: %s", c.title, line, view.StatusLine(game.Numbers))
					}
				}
				d.WantWords(s, c.title+" "+c.verdict.String(), "You play dimes")
			}
		}
	})
}

func TestTryingAnotherClaimCancelsTheSearchForTheLast(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.Claims)
		first := s.practice
		first.Play("2-3")
		d.WantAsked("choose")
		s.try(1, "1-4-1")
		d.WantAsked()
		s.practice.Play("1-2")
		d.Wait()
		if dropped, tried := first.View().Played, s.practice.View().Played; len(dropped) != 1 || len(tried) != 2 {
			t.Errorf("the first game has %v, and the second %v", dropped, tried)
		}
	})
}

func TestTheReplyWaitsWhileTheScreenIsLeft(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.Claims)
		s.practice.Play("2-3")
		d.WantAsked("choose")
		d.Leave(s)
		d.WantWords(s, "The computer is thinking…")
		d.Enter(s, route.Claims)
		d.Wait()
		d.WantWords(s, "Your move: a jump is compulsory.")
	})
}
