package study

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// Explorer is a line on which the reader moves both sides, while the solver judges each position. Nothing is saved.
type Explorer struct {
	table  *play.Table
	solver Solver
	// solved holds the analysis of each position on the way to this one, so that stepping back costs nothing.
	solved map[int]Analysis
	// ahead is the rest of the best line, which stays good while the reader follows it.
	ahead []game.Notation

	cancel   play.Cancel
	progress Progress
	err      error
}

// NewExplorer sets out a game that the rules accept, and starts to solve its last position.
func NewExplorer(record game.Record, solver Solver) *Explorer {
	e := &Explorer{table: play.Replaying(record), solver: solver, solved: map[int]Analysis{}}
	e.Resume()
	return e
}

// Tap picks up or lands a coin.
func (e *Explorer) Tap(square game.Square) { e.change(func() { e.table.Tap(square) }) }

// Drop lets go of a dragged coin.
func (e *Explorer) Drop(square game.Square) { e.change(func() { e.table.Drop(square) }) }

// Board is the part of the view that takes taps.
func (e *Explorer) Board() play.Board { return e.View().Board }

// Stop ends an optional jump early.
func (e *Explorer) Stop() { e.change(e.table.Stop) }

// Play makes a move from the list.
func (e *Explorer) Play(move game.Notation) { e.change(func() { e.table.Play(move) }) }

// Next steps along the best line.
func (e *Explorer) Next() {
	if len(e.ahead) > 0 {
		e.Play(e.ahead[0])
	}
}

// Back takes back one move.
func (e *Explorer) Back() { e.change(e.table.Undo) }

// Rewind goes back to the first position.
func (e *Explorer) Rewind() { e.change(e.table.Restart) }

// Pause stops the solver, which would otherwise keep the worker from everything else.
func (e *Explorer) Pause() {
	if e.cancel != nil {
		e.cancel()
		e.cancel = nil
	}
}

// Resume solves the position, unless that is done or under way.
func (e *Explorer) Resume() {
	view := e.table.View()
	ply := len(view.Played)
	if analysis, done := e.solved[ply]; done {
		e.ahead = analysis.Best
		return
	}
	if e.cancel != nil || view.Ending.Over() {
		return
	}
	e.progress, e.err = Progress{}, nil
	record := game.Record{Setup: view.Match.Setup, Moves: slices.Clone(view.Match.Moves)}
	e.cancel = e.solver.Solve(record, func(progress Progress) { e.progress = progress }, func(analysis Analysis, err error) {
		e.cancel, e.err = nil, err
		if err == nil {
			e.solved[ply] = analysis
		}
		if len(e.ahead) == 0 {
			e.ahead = analysis.Best
		}
	})
}

// change does something on the table, and turns the solver to the new position if there is one.
func (e *Explorer) change(do func()) {
	before := len(e.table.View().Played)
	do()
	played := e.table.View().Played
	if len(played) == before {
		return
	}
	if len(played) > before && len(e.ahead) > 0 && played[before].Notation == e.ahead[0] {
		e.ahead = e.ahead[1:]
	} else {
		e.ahead = nil
	}
	for ply := len(played) + 1; ply <= before; ply++ {
		delete(e.solved, ply)
	}
	e.Pause()
	e.Resume()
}

// View is an explorer as its screen draws it.
type View struct {
	play.View
	// Verdict says who wins, and Detail what else is known or why nothing is.
	Verdict, Detail string
	Value           Value
	Options         []Option
	Best            []game.Notation
	// Solving is set while Progress is changing.
	Solving  bool
	Progress Progress
}

// View describes the explorer.
func (e *Explorer) View() View {
	view := View{View: e.table.View(), Best: e.ahead, Solving: e.cancel != nil, Progress: e.progress}
	analysis, solved := e.solved[len(view.Played)]
	switch {
	case view.Ending.Over():
		view.Verdict = "The game is over"
	case solved:
		view.Verdict, view.Detail = analysis.Value.String(), analysis.explain(view.Turn)
		view.Value, view.Options = analysis.Value, analysis.Options
	case e.err != nil:
		view.Verdict, view.Detail = "Not solved", "The solver could not answer: "+e.err.Error()+"."
	default:
		view.Verdict, view.Detail = "Solving…", fmt.Sprintf("%.1f million positions so far.", float64(e.progress.Positions)/1e6)
	}
	return view
}
