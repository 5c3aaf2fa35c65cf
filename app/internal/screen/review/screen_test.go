package review

import (
	"slices"
	"testing"

	"doublecorner/app/internal/screen/screentest"
)

func TestAReviewStopsWhenLeftAndIsDoneOnlyOnce(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		d.Download.Start()
		d.Wait()
		s := New(d.Env)
		d.Enter(s, routeTo(t, slips))
		d.WantAsked("review")
		d.Leave(s)
		d.WantWords(s, "Going through the game…")
		d.Enter(s, s.Address())
		d.Wait()
		d.WantWords(s, "The coach found 2 mistakes.")

		d.Leave(s)
		d.Enter(s, s.Address())
		d.WantAsked()
		d.WantWords(s, "The coach found 2 mistakes.")
	})
}

func TestASecondTryThatWasBeingJudgedIsJudgedOnReturn(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, routeTo(t, slips))
		d.Wait()
		s.review.tryAgain()
		if arrows := s.review.retry.Board().Arrows; len(arrows) != 1 || !slices.Equal(arrows[0].Path, s.review.focus.Move.Path) {
			t.Errorf("the move to better is shown as %v", arrows)
		}
		s.review.retry.Reveal()
		if arrows := s.review.retry.Board().Arrows; len(arrows) != 2 || arrows[0].Dashed || !arrows[1].Dashed {
			t.Errorf("the hint and the move to better are shown as %v", arrows)
		}
		d.Tap(s.review.retry, "5-9")
		d.WantAsked("judge")
		d.Leave(s)
		d.Enter(s, s.Bookmark())
		d.Wait()
		d.WantWords(s, "allows a shot", "Take back")

		s.InnerBack()()
		d.WantWords(s, "The coach found 2 mistakes.")
		if s.InnerBack() != nil {
			t.Error("Back does not leave the list")
		}
	})
}

func TestAReviewThatIsAskedForAgainOpensAtItsList(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, routeTo(t, slips))
		d.Wait()
		s.review.tryAgain()
		d.Leave(s)
		d.Enter(s, routeTo(t, slips))
		d.WantWords(s, "The coach found 2 mistakes.")
	})
}
