package review_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/learn/learntest"
	"doublecorner/app/internal/review"
)

// Black walks into a two for one, and Red misses it.
const slips = `[FEN "B:W17,22,25:B5,11,12"] 1. 5-9 22-18 *`

func reviewing(t *testing.T, text string, test func(*testing.T, *learntest.Device, *review.Review)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		record, err := game.ReadPDN(text)
		if err != nil {
			t.Fatal(err)
		}
		d := learntest.New(t)
		r := review.New(record, d, d.Journal())
		r.Attend(true)
		r.Attend(false)
		r.Attend(true)
		d.Wait()
		test(t, d, r)
	})
}

func TestAMistakeIsShownWithItsLineAndTheBetterOne(t *testing.T) {
	reviewing(t, slips, func(t *testing.T, _ *learntest.Device, r *review.Review) {
		view := r.View()
		if len(view.Chances) != 3 || len(view.Listed) != 2 || view.Summary != "This game turned on 2 moves." || r.Who(2) != "Move 1, Red" {
			t.Fatalf("got %+v", view)
		}
		r.Focus(view.Listed[0])
		if board := r.View().Board; board.Position != "W:W17,22,25:B9,11,12" || len(board.Arrows) != 3 || !board.Arrows[0].Far || board.Arrows[1].Far {
			t.Errorf("the mistake is shown as %+v", board)
		}
		if r.Step(9); r.View().Board.Position != "B:W8,25:B12" || r.View().CanForward {
			t.Errorf("the line ends at %+v", r.View())
		}
		if r.ShowBetter(true); r.View().Line[0].Notation == "5-9" || r.View().Board.Position != "B:W17,22,25:B5,11,12" {
			t.Errorf("the better line is %+v", r.View())
		}
		if r.Focus(view.Listed[1]); !r.View().Better || r.View().Line[0].Notation != "17-14" {
			t.Errorf("the missed shot is %+v", r.View())
		}
		r.Unfocus()
		if r.ShowBetter(false); r.View().Ply != 2 {
			t.Errorf("a tap on a line that has gone led to %+v", r.View())
		}
	})
}

func TestTryAgainVisitsEachMistakeAndTakesAnyMoveAsGood(t *testing.T) {
	reviewing(t, slips, func(t *testing.T, d *learntest.Device, r *review.Review) {
		for _, move := range []game.Notation{"11-15", "11-16", "12-16"} {
			r.Unfocus()
			r.TryAgain()
			if d.Play(r.View().Retry, move); !r.View().Retry.View().Done {
				t.Errorf("%s gave %+v", move, r.View().Retry.View())
			}
		}
		r.TryNext()
		retry := r.View().Retry
		if d.Play(retry, "22-18"); !retry.View().Wrong || strings.Contains(retry.View().Caption, "17-14") {
			t.Errorf("the same mistake gave %+v", retry.View())
		}
		d.Play(retry, "17-14")
		if r.TryNext(); !retry.View().Done || r.View().Retry != nil || len(d.Journal().Read().Cards) != 1 {
			t.Errorf("it ended as %+v with %+v", r.View(), d.Journal().Read())
		}
	})
}

func TestOnlyThePlayersOwnMistakesComeBack(t *testing.T) {
	reviewing(t, `[Black "Easy"] [White "You"] `+slips, func(t *testing.T, d *learntest.Device, r *review.Review) {
		if r.TryAgain(); r.Who(r.View().Ply) != "Move 1, you" || r.View().Board.Near != game.Second {
			t.Errorf("got %+v", r.View())
		}
		d.Today++
		trainer := learn.NewTrainer(d.Journal(), d)
		trainer.Serve()
		if d.Play(trainer.Exercise, "17-14"); !trainer.View().Done || len(d.Journal().Read().Cards) != 1 || d.Journal().Read().Rated != 0 {
			t.Errorf("got %+v with %+v", trainer.View(), d.Journal().Read())
		}
	})
}

func TestAGameFullOfMistakesListsAFewAndThenAll(t *testing.T) {
	// Red is left the same shot over and over.
	reviewing(t, `[FEN "W:W17,22,25,K32:B9,11,12,K1"] `+strings.Repeat("32-28 1-5 28-32 5-1 ", 3), func(t *testing.T, _ *learntest.Device, r *review.Review) {
		few := r.View()
		r.ShowAll()
		all := r.View().Listed
		if len(few.Listed) != 5 || len(all) <= 5 || few.Listed[4].Ply != all[len(all)-1].Ply ||
			!slices.IsSortedFunc(few.Listed, func(a, b review.Mistake) int { return a.Ply - b.Ply }) {
			t.Errorf("got %+v of %+v", few.Listed, all)
		}
	})
}

func TestAGamePastTheDrawCountCanBeSteppedThroughAndRetried(t *testing.T) {
	reviewing(t, `[FEN "B:WK1:BK29,K32"] `+strings.Repeat("32-27 1-5 27-32 5-1 ", 21)+"32-27 1-6 27-23 6-10 23-19 10-14 19-15 14-9 15-10 9-5 10-6 5-1 29-25", func(t *testing.T, d *learntest.Device, r *review.Review) {
		for r.View().CanBack {
			r.Step(-1)
		}
		r.TryAgain()
		if view := r.View(); view.Retry == nil || view.Ply != 97 {
			t.Fatalf("got %+v", view)
		}
		if d.Play(r.View().Retry, "6-10"); !r.View().Retry.View().Done {
			t.Errorf("got %+v", r.View().Retry.View())
		}
	})
}
