package worker

import (
	"context"
	"errors"
	"io/fs"
	"runtime"
	"sync/atomic"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/tables"
	"doublecorner/engine"
	"doublecorner/engine/line"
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
	// outdated is set when tables have arrived that the engine has not read.
	outdated atomic.Bool
}

func (m *mind) fetchTables(_ context.Context, _ nothing, report func(play.Percent)) (nothing, error) {
	arrived := false
	err := m.tables.Download(func(progress tables.Progress) {
		arrived = arrived || progress.Received > 0
		report(play.Percent(progress.Percent()))
	})
	if arrived {
		m.outdated.Store(true)
	}
	return nothing{}, err
}

func (m *mind) engine() *engine.Engine {
	if m.outdated.Swap(false) || m.checkers == nil {
		m.makeRoom()
		m.checkers = engine.New(m.tables.FS())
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
	if err != nil {
		return play.Choice{}, err
	}
	if position, ok := replayed.Line(); ok {
		return m.chooseOnLine(ctx, position, line.Level(level), question.Seed)
	}
	checkers, _ := replayed.Checkers()
	move, err := m.engine().Choose(ctx, checkers, level, engine.Seed(question.Seed))
	if err != nil {
		return play.Choice{}, err
	}
	return play.Choice{Move: game.Notation(move.String())}, nil
}

func (m *mind) weighDraw(ctx context.Context, question play.Question, _ func(nothing)) (bool, error) {
	replayed, err := game.Replay(question.Game)
	if err != nil {
		return false, err
	}
	checkers, ok := replayed.Checkers()
	if !ok {
		return false, errors.New("this game has no draws")
	}
	return m.engine().AcceptsDraw(ctx, checkers, checkers.Position().Turn().Opponent())
}
