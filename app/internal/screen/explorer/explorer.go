// Package explorer is the Explore screen, where the solver judges each position of one-dimensional checkers.
package explorer

import (
	"slices"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/solved"
	"doublecorner/engine/line"
)

type solver interface {
	Solve(record game.Record, progress func(computer.SolverProgress), answer func(computer.Solution, error)) job.Cancel
}

// maxSolutions is more than a reader steps through before going back.
const maxSolutions = 500

// explorer is a line on which the reader moves both sides. Nothing is saved.
type explorer struct {
	game   *live.Game
	solver solver
	// position is the one on the board, and known is what the app's tables say of it.
	position line.Position
	known    line.Value
	// solutions holds the positions that have been solved, so that coming back to one costs nothing.
	solutions map[line.Position]computer.Solution
	// best is a game whose moves from bestFrom on are best play. It stays while the reader is anywhere among those.
	best     []game.Notation
	bestFrom int

	solving  job.Slot
	progress computer.SolverProgress
	err      error
}

func newExplorer(solver solver) *explorer {
	return &explorer{solver: solver, solutions: map[line.Position]computer.Solution{}}
}

// setOut shows a game that the rules accept, and starts on its last position.
func (e *explorer) setOut(record game.Record) {
	if e.game == nil || e.record().Setup != record.Setup {
		e.best = nil
	}
	e.game = live.NewGame(record, game.Friend, nil, nil)
	e.solve()
}

func (e *explorer) record() game.Record { return e.game.View().With() }

// Tap picks up or lands a coin.
func (e *explorer) Tap(square game.Square) { e.change(func() { e.game.Tap(square) }) }

// Drop lets go of a dragged coin.
func (e *explorer) Drop(square game.Square) { e.change(func() { e.game.Drop(square) }) }

// Board is the part of the view that takes taps.
func (e *explorer) Board() board.State { return e.game.Board() }

func (e *explorer) stop() { e.change(e.game.Stop) }

func (e *explorer) play(move game.Notation) { e.change(func() { e.game.Play(move) }) }

// rest is the moves of the best line that have yet to be played.
func (e *explorer) rest() []game.Notation { return e.best[min(len(e.record().Moves), len(e.best)):] }

func (e *explorer) playBest() {
	if len(e.rest()) > 0 {
		e.play(e.rest()[0])
	}
}

func (e *explorer) undo() { e.change(e.game.Undo) }

func (e *explorer) rewind() { e.change(func() { e.game.Restart(game.First) }) }

// solution is that of the position on the board, and whether the solver has answered. Where the app's tables know
// more than the solver, their value stands in.
func (e *explorer) solution() (computer.Solution, bool) {
	solution, answered := e.solutions[e.position]
	if !solution.Value.Timed && e.known.Known {
		solution.Value = computer.Value(e.known)
		if len(solution.Options) == 1 {
			solution.Options = []computer.Option{{Move: solution.Options[0].Move, Value: solution.Value}}
		}
	}
	return solution, answered
}

// lookUp carries the tables' value of the setup through the moves that were forced.
func lookUp(record game.Record) line.Value {
	replayed, value := game.MustReplay(game.Record{Setup: record.Setup}), solved.Value(record.Setup)
	for _, move := range record.Moves {
		if len(replayed.Moves()) > 1 || replayed.Play(move) != nil {
			return line.Value{}
		}
		value.Plies = max(value.Plies-1, 0)
	}
	return value
}

// solve turns the solver to the position on the board, unless that has been solved.
func (e *explorer) solve() {
	e.solving.Cancel()
	e.progress, e.err = computer.SolverProgress{}, nil
	position, _ := game.MustReplay(e.record()).Line()
	e.position, e.known = position, lookUp(e.record())
	e.followBest()
	if _, answered := e.solutions[position]; answered || e.game.Over() {
		return
	}
	report := func(progress computer.SolverProgress) { e.progress = progress }
	e.solving.Hold(e.solver.Solve(e.record(), report, func(solution computer.Solution, err error) {
		e.solving.Done()
		e.err = err
		if len(e.solutions) == maxSolutions {
			clear(e.solutions)
		}
		if err == nil {
			e.solutions[position] = solution
			e.followBest()
		}
	}))
}

// followBest takes the best line of the position on the board, if the reader has left the last one or used it up.
func (e *explorer) followBest() {
	played, next := e.record().Moves, e.solutions[e.position].Best
	onLine := e.bestFrom <= len(played) && len(played) <= len(e.best) && slices.Equal(played, e.best[:len(played)])
	if !onLine || len(e.best) == e.bestFrom {
		e.bestFrom = len(played)
	}
	if !onLine || len(played) == len(e.best) {
		e.best = slices.Concat(played, next)
	}
}

// change does something to the game, and turns the solver to the new position if there is one.
func (e *explorer) change(do func()) {
	before := len(e.record().Moves)
	do()
	if len(e.record().Moves) != before {
		e.solve()
	}
}
