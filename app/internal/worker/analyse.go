package worker

import (
	"context"
	"time"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine"
)

const (
	analysisLines = 3
	// firstReport holds back the first depths, which pass faster than the page could draw them.
	firstReport = 100 * time.Millisecond
)

// Analyse looks for the best lines in the last position of a game of checkers.
func (c *Client) Analyse(record game.Record, report func(analysis.Opinion), done func(error)) play.Cancel {
	return ask(c, analyseGame, record, report, func(last analysis.Opinion, err error) {
		report(last)
		done(err)
	})
}

func (m *mind) analyseGame(ctx context.Context, record game.Record, report func(analysis.Opinion)) (last analysis.Opinion, err error) {
	checkers, err := replayCheckers(record)
	if err != nil {
		return last, err
	}
	due := time.Now().Add(firstReport)
	err = m.engine().Analyse(ctx, checkers, analysisLines, func(found engine.Analysis) {
		if last = analysis.Describe(found, checkers.Position().Turn()); time.Now().After(due) {
			report(last)
		}
	})
	return last, err
}
