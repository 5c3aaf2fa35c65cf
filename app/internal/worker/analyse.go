package worker

import (
	"context"
	"time"

	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/engine"
)

const (
	analysisLines = 3
	// firstReport holds back the first depths, which pass faster than the page could draw them.
	firstReport = 100 * time.Millisecond
)

// Analyse looks for the best lines in the last position of a game of checkers.
func (c *Client) Analyse(record game.Record, report func(computer.Evaluation), done func(error)) job.Cancel {
	return ask(c, analyseGame, record, report, func(last computer.Evaluation, err error) {
		report(last)
		done(err)
	})
}

func (h *handlers) analyseGame(ctx context.Context, record game.Record, report func(computer.Evaluation)) (last computer.Evaluation, err error) {
	checkers, err := replayCheckers(record)
	if err != nil {
		return last, err
	}
	due := time.Now().Add(firstReport)
	err = h.engine().Analyse(ctx, checkers, analysisLines, func(found engine.Analysis) {
		last = computer.NewEvaluation(found, checkers.Position().Turn())
		if time.Now().After(due) {
			report(last)
		}
	})
	return last, err
}
