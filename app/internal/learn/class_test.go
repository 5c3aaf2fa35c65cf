package learn_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/learn/learntest"
)

func onDevice(t *testing.T, test func(*testing.T, *learntest.Device)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(t, learntest.New(t)) })
}

func wantCaption(t *testing.T, e *learn.Exercise, want string) {
	t.Helper()
	if got := e.View().Caption; !strings.Contains(got, want) {
		t.Fatalf("the caption is %q, want %q", got, want)
	}
}

// followHints makes the moves that the hints point to, until the task is done.
func followHints(t *testing.T, d *learntest.Device, e *learn.Exercise) {
	t.Helper()
	for !e.View().Done {
		e.Hint()
		e.Hint()
		d.Wait()
		arrows := e.View().Board.Arrows
		if len(arrows) != 1 || e.View().Wrong {
			t.Fatalf("the hint led to %+v", e.View())
		}
		for _, square := range arrows[0].Path {
			e.Tap(square)
		}
		d.Wait()
	}
}

func TestEveryLessonCanBeFinishedAndIsRemembered(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		var all []learn.LessonID
		for _, course := range learn.Courses() {
			for _, lesson := range course.Lessons {
				all = append(all, lesson.ID)
			}
		}
		class, _ := learn.NewClass(all[0], d.Journal(), d)
		for more := true; more; more = class.Next() {
			followHints(t, d, class.Exercise)
			wantCaption(t, class.Exercise, class.Lesson.Tasks[class.Task].Success)
		}
		if got := d.Journal().Read().Lessons; !slices.Equal(got, all) || len(all) != 13 {
			t.Errorf("passed %v of %v", got, all)
		}
	})
}

// Whichever right move the reader makes, the reply is legal and the next turn has a right move too.
func TestEveryWayThroughALessonIsLegal(t *testing.T) {
	var follow func(title string, record game.Record, turns []learn.Turn)
	follow = func(title string, record game.Record, turns []learn.Turn) {
		g, err := game.Replay(record)
		if err != nil {
			t.Fatalf("%s: %v", title, err)
		}
		right := slices.DeleteFunc(g.Moves(), func(m game.Move) bool { return turns[0].Right != nil && !slices.Contains(turns[0].Right, m.Notation) })
		if len(right) == 0 {
			t.Errorf("%s: no move is right in %s", title, g.Position())
		}
		for _, move := range right {
			if len(turns) > 1 {
				follow(title, game.Record{Setup: record.Setup, Moves: append(slices.Clone(record.Moves), move.Notation, turns[0].Reply)}, turns[1:])
			}
		}
	}
	for _, course := range learn.Courses() {
		for _, lesson := range course.Lessons {
			for _, task := range lesson.Tasks {
				follow(lesson.Title, task.Record, task.Turns)
			}
		}
	}
}

func TestAWrongMoveIsExplainedAndNotPlayed(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		class, _ := learn.NewClass("two-for-one", d.Journal(), d)
		d.Play(class.Exercise, "14-18")
		wantCaption(t, class.Exercise, "does not win a piece")
		class.Next()
		d.Play(class.Exercise, "5-9")
		wantCaption(t, class.Exercise, "5-9 allows a shot, two for one: 17-14 9x18 22x15x8.")
		d.Play(class.Exercise, "11-15")
		wantCaption(t, class.Exercise, "Safe")
	})
}

func TestAnEndingStopsTheMoveThatLetsTheWinGo(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		class, _ := learn.NewClass("first-position", d.Journal(), d)
		start := class.View().Board.Position
		d.Play(class.Exercise, "14-17")
		wantCaption(t, class.Exercise, "leaves two pieces to be taken")
		class.Undo()
		d.Play(class.Exercise, "10-6")
		if class.View().Wrong || class.View().Board.Position == start {
			t.Fatalf("got %+v", class.View())
		}
		if class.Undo(); class.View().Board.Position != start || class.View().CanUndo {
			t.Errorf("Undo led to %+v", class.View())
		}
	})
}

func TestAnEndingWaitsForTheTablesThatMakeItsDefencePerfect(t *testing.T) {
	onDevice(t, func(t *testing.T, d *learntest.Device) {
		d.Outage = errors.New("the connection failed")
		class, _ := learn.NewClass("first-position", d.Journal(), d)
		d.Play(class.Exercise, "10-6")
		wantCaption(t, class.Exercise, "go online once")
	})
}

func TestTheVerdictsFollowTheIntervals(t *testing.T) {
	evidence := learn.TipsOnTrial()
	for _, habit := range evidence.Habits {
		if named := strings.Contains(evidence.Summary, habit.Advice); named == (learn.Effect(habit) == "Helped") || named != (habit.Low <= 50) {
			t.Errorf("%+v is %q, and the summary %q", habit, learn.Effect(habit), evidence.Summary)
		}
	}
	// The rules page and the lesson both say so.
	if !strings.Contains(evidence.Summary, "Advance in groups") || len(evidence.Habits) != 7 || !strings.Contains(evidence.LoneKing, "3.3 times") {
		t.Errorf("got %+v", evidence)
	}
}
