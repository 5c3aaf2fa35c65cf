package worker

import (
	"context"
	"errors"
	"time"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/review"
	"doublecorner/engine/coach"
	"doublecorner/engine/rules"
)

const (
	reviewGame task[string, review.Findings, review.Findings] = "review"
	judgeMove  task[game.Record, nothing, play.Objection]     = "judge"
	warnOfShot task[game.Record, nothing, play.Objection]     = "warn"
	pickPuzzle task[learn.Wish, nothing, learn.Puzzle]        = "puzzle"
)

// reviewPace keeps a review from reporting faster than is worth drawing.
const reviewPace = 150 * time.Millisecond

// Review goes over a game, given as PDN.
func (c *Client) Review(record string, report func(review.Findings), done func(error)) play.Cancel {
	return askInformed(c, reviewGame, record, report, func(last review.Findings, err error) {
		report(last)
		done(err)
	})
}

// Judge objects to the last move of a game unless it is as good as the best.
func (c *Client) Judge(record game.Record, answer func(play.Objection, error)) play.Cancel {
	return askInformed(c, judgeMove, record, nil, answer)
}

// Warn objects to the last move of a game if it loses a piece to a shot.
func (c *Client) Warn(record game.Record, answer func(play.Objection, error)) play.Cancel {
	return ask(c, warnOfShot, record, nil, answer)
}

// Puzzle picks one from the collection.
func (c *Client) Puzzle(wish learn.Wish, answer func(learn.Puzzle, error)) play.Cancel {
	return askInformed(c, pickPuzzle, wish, nil, answer)
}

// Pause waits as long as the computer would before a move.
func (c *Client) Pause(then func()) play.Cancel { return c.after(replyPace, then) }

// askInformed first waits for the tables. A game can go on without them, but advice would not be what it claims.
func askInformed[Q, P, A any](c *Client, task task[Q, P, A], question Q, progress func(P), answer func(A, error)) play.Cancel {
	if c.informed {
		return ask(c, task, question, progress, answer)
	}
	var cancel play.Cancel
	cancel = c.fetchTables(func(play.Percent) {}, func(err error) {
		if err != nil {
			answer(*new(A), errors.New("the engine's tables have not reached this device, so go online once"))
			return
		}
		cancel = ask(c, task, question, progress, answer)
	})
	return func() { cancel() }
}

func (m *mind) coach() coach.Coach { return coach.New(m.engine()) }

func (m *mind) reviewGame(ctx context.Context, text string, report func(review.Findings)) (review.Findings, error) {
	record, err := game.ReadPDN(text)
	if err != nil {
		return review.Findings{}, err
	}
	var due time.Time
	found, err := m.coach().Review(ctx, record.Start, record.Moves(), func(found coach.Review) {
		if time.Now().After(due) {
			report(review.Describe(found, record.Start.Turn()))
			due = time.Now().Add(reviewPace)
		}
	})
	return review.Describe(found, record.Start.Turn()), err
}

// objecting makes a task of one of the coach's opinions on a move. Its replies are given only if they do not give the
// right move away.
func (m *mind) objecting(opinion func(coach.Coach, context.Context, *rules.Game, rules.Move) (*coach.Mistake, error)) func(context.Context, game.Record, func(nothing)) (play.Objection, error) {
	return func(ctx context.Context, record game.Record, _ func(nothing)) (objection play.Objection, err error) {
		checkers, err := replayCheckers(record)
		if err != nil {
			return objection, err
		}
		moves := checkers.Moves()
		if !checkers.Undo() {
			return objection, errors.New("no move has been made")
		}
		mistake, err := opinion(m.coach(), ctx, checkers, moves[len(moves)-1])
		if mistake == nil {
			return objection, err
		}
		if objection.Text = mistake.Explanation; mistake.Line[0] == mistake.Move {
			objection.Replies = game.CheckersLine(mistake.Line, checkers.Position().Turn())[1:]
		}
		return objection, nil
	}
}

func (m *mind) pickPuzzle(_ context.Context, wish learn.Wish, _ func(nothing)) (learn.Puzzle, error) {
	puzzles, err := coach.Puzzles(m.tables.FS())
	if err != nil {
		return learn.Puzzle{}, err
	}
	return learn.Pick(puzzles, wish)
}
