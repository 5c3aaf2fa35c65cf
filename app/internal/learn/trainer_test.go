package learn_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/learn/learntest"
	"doublecorner/engine/coach"
	"doublecorner/engine/data"
)

func serve(d *learntest.Device) *learn.Trainer {
	trainer := learn.NewTrainer(d.Journal(), d)
	trainer.Serve()
	d.Wait()
	return trainer
}

func solve(t *testing.T, d *learntest.Device, trainer *learn.Trainer) {
	t.Helper()
	for moves := range slices.Chunk(trainer.Puzzle.Solution, 2) {
		d.Play(trainer.Exercise, moves[0])
	}
	if !trainer.View().Done {
		t.Fatalf("%+v ended as %+v", trainer.Puzzle, trainer.View())
	}
}

func miss(t *testing.T, d *learntest.Device, trainer *learn.Trainer) {
	t.Helper()
	moves := d.Position(trainer.View().Board).Moves()
	wrong := moves[slices.IndexFunc(moves, func(m game.Move) bool { return m.Notation != trainer.Puzzle.Solution[0] })]
	d.Play(trainer.Exercise, wrong.Notation)
	if scene := trainer.View(); !scene.Wrong || strings.Contains(scene.Caption, "misses") {
		t.Fatalf("%s gave %+v", wrong.Notation, scene)
	}
}

func TestTheRatingFollowsTheSolverAndThePuzzlesTheRating(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		trainer, seen := serve(d), map[learn.PuzzleID]bool{}
		first := trainer.Puzzle.Rating
		for range 25 {
			if solve(t, d, trainer); trainer.Gain <= 0 || seen[trainer.Puzzle.ID] {
				t.Fatalf("%+v gained %d", trainer.Puzzle, trainer.Gain)
			}
			seen[trainer.Puzzle.ID] = true
			trainer.Next()
			d.Wait()
		}
		if progress := d.Journal().Read(); first.Grade() != 0 || trainer.Puzzle.Rating.Grade() < 2 || progress.Solved != 25 || progress.Cards != nil {
			t.Errorf("from %d to %d, with %+v", first, trainer.Puzzle.Rating, progress)
		}
	})
}

func TestAMissedPuzzleComesBackUntilItIsKnown(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		trainer := serve(d)
		missed := trainer.Puzzle.ID
		miss(t, d, trainer)
		solve(t, d, trainer)
		rating := d.Journal().Read().Rating
		if trainer.Gain >= 0 || !trainer.Missed {
			t.Fatalf("a miss gained %d", trainer.Gain)
		}
		var returns []int
		for day := range 30 {
			if trainer = serve(d); trainer.Puzzle.ID == missed {
				if returns = append(returns, day); len(returns) == 2 {
					miss(t, d, trainer)
				}
				solve(t, d, trainer)
			}
			d.Today++
		}
		if !slices.Equal(returns, []int{1, 4, 5, 8, 15}) || d.Journal().Read().Rating != rating {
			t.Errorf("it came back on days %v, and the rating went from %d to %d", returns, rating, d.Journal().Read().Rating)
		}
	})
}

func TestSkippingCostsNothingAndAHintIsAMiss(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		trainer := serve(d)
		skipped := trainer.Puzzle.ID
		trainer.Next()
		if d.Wait(); trainer.Puzzle.ID == skipped || d.Journal().Read().Rated != 0 || serve(d).Puzzle.ID != trainer.Puzzle.ID {
			t.Fatalf("after a skip: %+v", d.Journal().Read())
		}
		followHints(t, d, trainer.Exercise)
		if progress := d.Journal().Read(); progress.Rated != 1 || progress.Solved != 0 || len(progress.Cards) != 1 {
			t.Errorf("after a hint: %+v", progress)
		}
	})
}

func TestTheDailyPuzzleIsTheSameAllDayWhateverThePlayerHasDone(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		trainer := serve(d)
		daily := func() learn.PuzzleID {
			trainer.Daily()
			d.Wait()
			return trainer.Puzzle.ID
		}
		today := daily()
		solve(t, d, trainer)
		again, done := daily(), d.Journal().Read().Daily == d.Today
		if d.Today++; again != today || !done || daily() == today {
			t.Errorf("got %s, %s and then %s; done: %t", today, again, trainer.Puzzle.ID, done)
		}
	})
}

func TestPuzzlesAreChosenByThemeAndGradeAndNeverRunOut(t *testing.T) {
	all, err := coach.Puzzles(data.Files)
	if err != nil {
		t.Fatal(err)
	}
	wish, ids := learn.Wish{Filter: learn.Filter{Theme: "in-and-out", Grades: []coach.Grade{2}}}, map[learn.PuzzleID]bool{}
	for i := range 50 {
		puzzle, err := learn.Pick(all, wish)
		if err != nil || !slices.Contains(puzzle.Themes, wish.Theme) || i < 20 && puzzle.Rating.Grade() != 2 || slices.Contains(wish.Seen[max(0, i-20):], puzzle.ID) {
			t.Fatalf("puzzle %d is %+v, %v", i, puzzle, err)
		}
		wish.Seen, ids[puzzle.ID] = append(wish.Seen, puzzle.ID), true
	}
	if _, err := learn.Pick(all, learn.Wish{Filter: learn.Filter{Theme: "in-and-out", Grades: []coach.Grade{0}}}); err != nil || len(ids) == 50 {
		t.Errorf("got %v after %d different puzzles", err, len(ids))
	}
	for _, theme := range coach.Themes() {
		if learn.Gloss(theme) == "" {
			t.Errorf("%s is not explained", theme)
		}
	}
}

func TestPuzzlesThatHaveNotArrivedAreMissedUntilTheyDo(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		d.Outage = errors.New("the connection failed")
		trainer := serve(d)
		if trainer.Exercise != nil || trainer.Err == nil {
			t.Fatalf("got %+v", trainer)
		}
		d.Outage = nil
		trainer.Serve()
		d.Wait()
		solve(t, d, trainer)
	})
}

func TestTwoTabsAndABackupAddToEachOther(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		one, other := serve(d), serve(d)
		other.Next()
		d.Wait()
		miss(t, d, one)
		solve(t, d, other)
		backup, restored := d.Journal().Read(), learntest.New(t).Journal()
		for range 2 {
			if restored.Restore(backup); backup.Rated != 1 || len(backup.Seen) != 2 || len(backup.Cards) != 1 || !reflect.DeepEqual(restored.Progress(), backup) {
				t.Fatalf("%+v was restored as %+v", backup, restored.Progress())
			}
		}
	})
}
