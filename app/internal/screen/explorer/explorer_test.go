package explorer

import (
	"context"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/engine/line"
)

// manualSolver is the real one, run when the test says so.
type manualSolver struct {
	memory int64
	finish func()
}

func (s *manualSolver) Solve(record game.Record, _ func(computer.SolverProgress), answer func(computer.Solution, error)) job.Cancel {
	s.finish = func() {
		s.finish = nil
		position, _ := game.MustReplay(record).Line()
		analysis, err := line.Analyse(context.Background(), position, line.Limits{Memory: s.memory})
		answer(computer.NewSolution(analysis), err)
	}
	return func() { s.finish = nil }
}

func explore(setup game.Setup, memory int64) (*explorer, *manualSolver) {
	s := &manualSolver{memory: memory}
	e := newExplorer(game.Record{Setup: setup}, s)
	e.solve()
	s.finish()
	return e, s
}

func TestTheBestLineCanBeSteppedThroughWithoutWaiting(t *testing.T) {
	e, s := explore(game.Line.From("2-1-2"), 0)
	for range e.best {
		e.playBest()
	}
	if got := e.game.View().History; !slices.Equal(got, strings.Fields("DD_PP D_DPP DP__P __D_P __DP_ ____D")) {
		t.Errorf("the positions are %v", got)
	}
	e.rewind()
	if verdict, _ := e.verdict(); verdict != "Dimes win in 5 moves" || len(e.best) != 5 || s.finish != nil {
		t.Errorf("back at the start: %s, %v", verdict, e.best)
	}
}

func TestABestLineWithPassesEndsAsPromised(t *testing.T) {
	for squares := 1; squares <= 7; squares++ {
		e, _ := explore(game.Negotiated(squares), 0)
		for range e.best {
			e.playBest()
		}
		if ending := e.game.View().Status.Ending; !ending.Over() || ending.Winner != game.First {
			t.Errorf("%d squares: %v", squares, ending)
		}
	}
}

func TestAnotherMoveIsSolvedAfresh(t *testing.T) {
	e, s := explore(game.Line.From("D_D___P"), 0)
	start, _ := e.solution()
	first, second := start.Options[0].Move, start.Options[1].Move
	e.play(first)
	s.finish()
	e.undo()
	e.play(second)
	if solution, _ := e.solution(); !e.solving.Running() || len(solution.Options) > 0 || len(e.best) > 0 {
		t.Errorf("%s is shown with the analysis of %s: %+v", second, first, solution.Options)
	}
	(&Screen{explorer: e}).Leave()
	if s.finish != nil {
		t.Error("the solver runs on while the screen is away")
	}
}

func TestZugzwangIsNamed(t *testing.T) {
	e, _ := explore(game.Line.From("1-1-1"), 0)
	if _, detail := e.verdict(); !strings.Contains(detail, "Dimes are in zugzwang") {
		t.Errorf("got %q", detail)
	}
}

func TestPastItsLimitTheExplorerSaysSo(t *testing.T) {
	e, _ := explore(game.Line.From("23-1-23"), 1<<20)
	if verdict, _ := e.verdict(); verdict != "Too big to solve" {
		t.Errorf("got %q", verdict)
	}
}
