package worker

import (
	"context"
	"errors"
	"io/fs"
	"runtime"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/tables"
	"doublecorner/engine"
	"doublecorner/engine/coach"
	"doublecorner/engine/rules"
)

// Tables is where the engine's data files come from.
type Tables interface {
	// FS holds the files that are in hand.
	FS() fs.FS
	// Download fetches the others. If there are none, it reports no progress.
	Download(report func(tables.Progress)) error
}

// mind puts the page's questions to the engine.
type mind struct {
	tables   Tables
	checkers *engine.Engine
	// tablesRead is how many files were in hand when the engine was made.
	tablesRead int
}

func (m *mind) fetchTables(_ context.Context, _ nothing, report func(play.Percent)) (nothing, error) {
	return nothing{}, m.tables.Download(func(progress tables.Progress) { report(play.Percent(progress.Percent())) })
}

// engine knows every table that has arrived so far.
func (m *mind) engine() *engine.Engine {
	files := m.tables.FS()
	inHand, _ := fs.ReadDir(files, ".") // a map of files always lists
	if m.checkers == nil || len(inHand) != m.tablesRead {
		m.makeRoom()
		m.checkers, m.tablesRead = engine.New(files), len(inHand)
	}
	return m.checkers
}

// makeRoom frees the last large thing before the next is made, because the memory of a worker never shrinks.
func (m *mind) makeRoom() {
	m.checkers = nil
	runtime.GC()
}

func (m *mind) chooseMove(ctx context.Context, question play.Question, _ func(nothing)) (play.Choice, error) {
	replayed, err := game.Replay(question.Game)
	if err != nil {
		return play.Choice{}, err
	}
	level, err := engine.ParseLevel(string(question.Level))
	rung := coach.RungOf(level)
	if question.Level == play.Matched {
		rung, err = question.Rung, nil
	}
	if err != nil {
		return play.Choice{}, err
	}
	if position, ok := replayed.Line(); ok {
		return m.chooseOnLine(ctx, position, level, question.Seed)
	}
	checkers, _ := replayed.Checkers()
	move, err := m.coach().Choose(ctx, checkers, rung, engine.Seed(question.Seed))
	if err != nil {
		return play.Choice{}, err
	}
	return play.Choice{Move: game.Notation(move.String())}, nil
}

func (m *mind) weighDraw(ctx context.Context, question play.Question, _ func(nothing)) (bool, error) {
	checkers, err := replayCheckers(question.Game)
	if err != nil {
		return false, err
	}
	return m.engine().AcceptsDraw(ctx, checkers, checkers.Position().Turn().Opponent())
}

func replayCheckers(record game.Record) (*rules.Game, error) {
	replayed, err := game.Replay(record)
	if err != nil {
		return nil, err
	}
	checkers, ok := replayed.Checkers()
	if !ok {
		return nil, errors.New("that is only for American checkers")
	}
	return checkers, nil
}
