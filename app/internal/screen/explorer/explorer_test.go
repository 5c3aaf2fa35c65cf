package explorer

import (
	"context"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/solved"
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
	e := newExplorer(s)
	e.setOut(game.Record{Setup: setup})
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
	if solution, _ := e.solution(); !e.solving.Running() || len(solution.Options) > 0 || len(e.rest()) > 0 {
		t.Errorf("%s is shown with the analysis of %s: %+v", second, first, solution.Options)
	}
	(&Screen{explorer: e}).Leave()
	if s.finish != nil {
		t.Error("the solver runs on while the screen is away")
	}
}

func TestARowOfTheBestLineLeadsToItsPositionAndTheLineStays(t *testing.T) {
	e, _ := explore(game.Line.From("4-1-4"), 0)
	best := slices.Clone(e.best)
	for _, plies := range []int{7, 2, len(best), 0} {
		e.setOut(game.MustReplay(game.Record{Setup: e.record().Setup, Moves: best[:plies]}).Record())
		if !slices.Equal(e.record().Moves, best[:plies]) || !slices.Equal(e.best, best) || e.bestFrom != 0 {
			t.Errorf("after row %d the board has %v, and the line is %v from %d", plies, e.record().Moves, e.best, e.bestFrom)
		}
	}
}

func TestTheTablesAnswerBeforeTheSolverAndWhereItCannot(t *testing.T) {
	s := &manualSolver{memory: 1 << 12}
	e := newExplorer(s)
	e.setOut(game.Record{Setup: game.Line.From("15-1-15")})
	for _, step := range []func(){func() {}, func() { s.finish() }, func() { e.play("15-16") }} {
		step()
		if verdict, _ := e.verdict(); verdict != "Dimes win" {
			t.Errorf("after %v: %q", e.record().Moves, verdict)
		}
	}
}

func TestACellHasTheValueThatTheSolverFinds(t *testing.T) {
	for _, like := range []game.Setup{{}, {OptionalJumps: true}} {
		for _, shown := range []table{{gap: 1}, {gap: 4, lengths: true}, {equal: true}} {
			for _, row := range shown.rows(like)[:3] {
				for _, c := range row[:4] {
					e, _ := explore(solved.Armies(like, c.dimes, c.gap, c.pennies), 1<<20)
					if got := e.solutions[e.position].Value; got != computer.Value(c.value) {
						t.Errorf("%+v: the solver says %+v", c, got)
					}
				}
			}
		}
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
