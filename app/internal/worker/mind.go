package worker

import (
	"context"
	"errors"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine"
)

// mind puts the page's questions to the engine.
type mind struct{ checkers *engine.Engine }

func newMind() mind { return mind{checkers: engine.New(nil)} }

func (m mind) chooseMove(ctx context.Context, question play.Question) (game.Notation, error) {
	replayed, err := game.Replay(question.Game)
	if err != nil {
		return "", err
	}
	level, err := engine.ParseLevel(string(question.Level))
	if err != nil {
		return "", err
	}
	checkers, _ := replayed.Checkers()
	move, err := m.checkers.Choose(ctx, checkers, level, engine.Seed(question.Seed))
	if err != nil {
		return "", err
	}
	return game.Notation(move.String()), nil
}

func (m mind) weighDraw(ctx context.Context, question play.Question) (bool, error) {
	replayed, err := game.Replay(question.Game)
	if err != nil {
		return false, err
	}
	checkers, ok := replayed.Checkers()
	if !ok {
		return false, errors.New("this game has no draws")
	}
	return m.checkers.AcceptsDraw(ctx, checkers, checkers.Position().Turn().Opponent())
}
