package review

import (
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/exercise"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
	"doublecorner/engine/coach"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

// Black walks into a two for one, and Red misses it.
const slips = `[FEN "B:W17,22,25:B5,11,12"] 1. 5-9 22-18 *`

func routeTo(t *testing.T, pdn string) route.Review {
	t.Helper()
	record, _, err := game.ReadPDN(pdn)
	if err != nil {
		t.Fatal(err)
	}
	return route.Review{Game: record}
}

func reviewing(t *testing.T, pdn string, test func(*testing.T, *screentest.Device, *review)) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		r := newReview(routeTo(t, pdn), d.Computer, d.Progress)
		r.resume()
		r.pause()
		r.resume()
		d.Wait()
		test(t, d, r)
	})
}

func TestAMistakeIsShownWithItsLineAndTheBetterOne(t *testing.T) {
	reviewing(t, slips, func(t *testing.T, _ *screentest.Device, r *review) {
		listed := r.listed()
		if len(r.findings.Chances) != 3 || len(listed) != 2 || r.summary() != "The coach found 2 mistakes." || r.plyName(2) != "Move 1, Red" {
			t.Fatalf("got %q and %+v", r.summary(), r.findings)
		}
		r.focusOn(listed[0])
		if board := r.board; board.Position != "W:W17,22,25:B9,11,12" || len(board.Arrows) != 3 || !board.Arrows[0].Dashed || board.Arrows[1].Dashed {
			t.Errorf("the mistake is shown as %+v", board)
		}
		r.stepBy(9)
		if r.board.Position != "B:W8,25:B12" || r.canStep(+1) {
			t.Errorf("the line ends at %s, step %d", r.board.Position, r.step)
		}
		r.showBetter(true)
		if r.line()[0].Notation == "5-9" || r.board.Position != "B:W17,22,25:B5,11,12" {
			t.Errorf("the better line is %v from %s", r.line(), r.board.Position)
		}
		r.focusOn(listed[1])
		if !r.better || r.line()[0].Notation != "17-14" {
			t.Errorf("the missed shot is %v", r.line())
		}
		r.unfocus()
		r.showBetter(false)
		if r.place() != 2 {
			t.Errorf("a tap on a line that has gone led to ply %d", r.place())
		}
	})
}

func TestTryAgainVisitsEachMistakeAndTakesAnyMoveAsGood(t *testing.T) {
	reviewing(t, slips, func(t *testing.T, d *screentest.Device, r *review) {
		for _, move := range []game.Notation{"11-15", "11-16", "12-16"} {
			r.unfocus()
			r.tryAgain()
			d.Play(r.retry, move)
			if view := r.retry.View(); !view.Done {
				t.Errorf("%s gave %+v", move, view)
			}
		}
		r.tryNext()
		retry := r.retry
		d.Play(retry, "22-18")
		caption := exercise.PuzzleCaptions(r.puzzle, game.Numbers).For(retry.View(), game.Numbers)
		if retry.View().Objection == nil || strings.Contains(caption, "17-14") {
			t.Errorf("the same mistake gave %q", caption)
		}
		d.Play(retry, "17-14")
		r.tryNext()
		if learnt := d.NewProgress().Read(); !retry.View().Done || r.retry != nil || len(learnt.Cards) != 1 {
			t.Errorf("it ended as %+v with %+v", r, learnt)
		}
	})
}

func TestOnlyThePlayersOwnMistakesComeBack(t *testing.T) {
	reviewing(t, `[Black "Easy"] [White "You"] `+slips, func(t *testing.T, d *screentest.Device, r *review) {
		r.tryAgain()
		if r.plyName(r.place()) != "Move 1, you" || r.board.Near != game.Second || r.retry.Board().Near != game.Second {
			t.Errorf("got %+v", r)
		}
		learnt := d.NewProgress().Read()
		due := learnt.Due(d.Today + 1)
		if len(learnt.Cards) != 1 || len(due) != 1 || due[0].Played != "22-18" {
			t.Fatalf("got %+v", learnt)
		}
		again := exercise.New(exercise.PuzzleTask(due[0].Puzzle), d.Computer, exercise.Listener{})
		d.Play(again, "17-14")
		if view := again.View(); !view.Done {
			t.Errorf("the shot gave %+v", view)
		}
	})
}

func TestAGameFullOfMistakesListsAFewAndThenAll(t *testing.T) {
	// Red is left the same shot over and over.
	reviewing(t, `[FEN "W:W17,22,25,K32:B9,11,12,K1"] `+strings.Repeat("32-28 1-5 28-32 5-1 ", 3), func(t *testing.T, _ *screentest.Device, r *review) {
		few := r.listed()
		r.showAll = true
		all := r.listed()
		if len(few) != 5 || len(all) <= 5 || few[4].Ply != all[len(all)-1].Ply ||
			!slices.IsSortedFunc(few, func(a, b computer.Mistake) int { return a.Ply - b.Ply }) {
			t.Errorf("got %+v of %+v", few, all)
		}
	})
}

func TestAGamePastTheDrawCountCanBeSteppedThroughAndRetried(t *testing.T) {
	pdn := `[FEN "B:WK1:BK29,K32"] ` + strings.Repeat("32-27 1-5 27-32 5-1 ", 21) + "32-27 1-6 27-23 6-10 23-19 10-14 19-15 14-9 15-10 9-5 10-6 5-1 29-25"
	reviewing(t, pdn, func(t *testing.T, d *screentest.Device, r *review) {
		for r.canStep(-1) {
			r.stepBy(-1)
		}
		r.tryAgain()
		if r.retry == nil || r.place() != 97 {
			t.Fatalf("got %+v", r)
		}
		d.Play(r.retry, "6-10")
		if view := r.retry.View(); !view.Done {
			t.Errorf("got %+v", view)
		}
	})
}

func TestThePlayerIsKnownAgainstARenamedOpponent(t *testing.T) {
	record := pdn.Game{Start: draughts.American.Start()}
	record.SetTag("White", "The phone")
	r := newReview(route.Review{Game: record, Lineup: &gameinfo.Lineup{Opponent: game.Hard}}, nil, nil)
	if got := r.plyName(1) + "; " + r.plyName(2); got != "Move 1, you; Move 1, Red" {
		t.Errorf("the plies are named %q", got)
	}
}

func TestAMistakeIsCountedOnceHoweverOftenItsGameIsReviewed(t *testing.T) {
	const mine = `[Black "You"] [White "Easy"] `
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		for _, step := range []struct {
			name, pdn string
			want      int
		}{
			{"between others", slips, 0},
			{"unfinished", mine + `[FEN "B:W17,22,25:B5,11,12"] 1. 5-9 *`, 1},
			{"played on", mine + slips, 1},
			{"again, from a file", mine + `[Date "2026.01.02"] ` + slips, 1},
			{"another game", mine + `[FEN "W:W21,22,25:B5,11,12"] 1... 21-17 2. 5-9 *`, 2},
		} {
			newReview(routeTo(t, step.pdn), d.Computer, d.NewProgress()).resume()
			d.Wait()
			d.Today++
			counted := d.Progress.Read().Mistakes
			if len(counted) != step.want || step.want > 0 && (counted[0].Reason != coach.ReasonShot || counted[0].Puzzle.Played != "5-9") {
				t.Fatalf("%s: got %+v", step.name, counted)
			}
		}
	})
}
