package study

import (
	"context"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/line"
)

// solver is the real one, run when the test says so.
type solver struct {
	memory int64
	finish func()
}

func (s *solver) Solve(record game.Record, _ func(Progress), answer func(Analysis, error)) play.Cancel {
	s.finish = func() {
		s.finish = nil
		replayed, _ := game.Replay(record)
		position, _ := replayed.Line()
		analysis, err := line.Analyse(context.Background(), position, line.Limits{Memory: s.memory})
		answer(Describe(analysis), err)
	}
	return func() { s.finish = nil }
}

func explore(setup game.Setup, memory int64) (*Explorer, *solver) {
	s := &solver{memory: memory}
	e := NewExplorer(game.Record{Setup: setup}, s)
	s.finish()
	return e, s
}

func onLine(start string) game.Setup { return game.Setup{Kind: game.Line, Start: start} }

func TestTheBestLineCanBeSteppedThroughWithoutWaiting(t *testing.T) {
	e, s := explore(onLine("2-1-2"), 0)
	for range e.View().Best {
		e.Next()
	}
	if got := e.View().Course; !slices.Equal(got, strings.Fields("DD_PP D_DPP DP__P __D_P __DP_ ____D")) {
		t.Errorf("the course is %v", got)
	}
	e.Rewind()
	if view := e.View(); view.Verdict != "Dimes win in 5 moves" || len(view.Best) != 5 || s.finish != nil {
		t.Errorf("back at the start: %s, %v", view.Verdict, view.Best)
	}
}

func TestABestLineWithPassesEndsAsPromised(t *testing.T) {
	for squares := 1; squares <= 7; squares++ {
		e, _ := explore(game.Negotiated(squares), 0)
		for range e.View().Best {
			e.Next()
		}
		if ending := e.View().Ending; !ending.Over() || ending.Winner != game.First {
			t.Errorf("%d squares: %v", squares, ending)
		}
	}
}

func TestAnotherMoveIsSolvedAfresh(t *testing.T) {
	e, s := explore(onLine("D_D___P"), 0)
	first, second := e.View().Options[0].Move, e.View().Options[1].Move
	e.Play(first)
	s.finish()
	e.Back()
	e.Play(second)
	if view := e.View(); !view.Solving || len(view.Options) > 0 || len(view.Best) > 0 {
		t.Errorf("%s is shown with the analysis of %s: %+v", second, first, view.Options)
	}
	if e.Pause(); s.finish != nil {
		t.Error("the solver runs on while the screen is away")
	}
}

func TestZugzwangIsNamed(t *testing.T) {
	if e, _ := explore(onLine("1-1-1"), 0); !strings.Contains(e.View().Detail, "Dimes are in zugzwang") {
		t.Errorf("got %q", e.View().Detail)
	}
}

func TestPastItsLimitTheExplorerSaysSo(t *testing.T) {
	if e, _ := explore(onLine("23-1-23"), 1<<20); e.View().Verdict != "Too big to solve" {
		t.Errorf("got %q", e.View().Verdict)
	}
}
