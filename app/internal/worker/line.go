package worker

import (
	"context"
	"errors"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/study"
	"doublecorner/engine"
	"doublecorner/engine/line"
)

// solverMemory is what a phone can spare for solving a line.
const solverMemory = 32 << 20

func (m *mind) chooseOnLine(ctx context.Context, position line.Position, opponent engine.Level, seed play.Seed) (play.Choice, error) {
	level := map[engine.Level]line.Level{engine.Easy: line.Easy, engine.Medium: line.Medium, engine.Hard: line.Hard}[opponent]
	m.makeRoom()
	choice, err := line.Choose(ctx, position, level, uint64(seed))
	if err != nil {
		return play.Choice{}, err
	}
	return play.Choice{Move: game.Notation(choice.Move.String()), Estimate: level == line.Hard && !choice.Value.Timed}, nil
}

func (m *mind) solveLine(ctx context.Context, record game.Record, report func(study.Progress)) (study.Analysis, error) {
	replayed, err := game.Replay(record)
	if err != nil {
		return study.Analysis{}, err
	}
	position, ok := replayed.Line()
	if !ok {
		return study.Analysis{}, errors.New("only a line can be solved")
	}
	m.makeRoom()
	analysis, err := line.Analyse(ctx, position, line.Limits{Memory: solverMemory, Progress: func(progress line.Progress) {
		report(study.Progress{Positions: progress.Positions, Full: play.Percent(100 * progress.Memory / solverMemory)})
	}})
	return study.Describe(analysis), err
}
