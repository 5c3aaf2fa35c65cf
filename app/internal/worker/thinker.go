package worker

import (
	"time"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/study"
)

// replyPace is the least time between the player's move and the computer's, so that the eye can follow both.
const replyPace = 450 * time.Millisecond

// Reply chooses the computer's move.
func (c *Client) Reply(question play.Question, answer func(play.Choice, error)) play.Cancel {
	due := time.Now().Add(replyPace)
	var cancel play.Cancel
	cancel = ask(c, chooseMove, question, nil, func(choice play.Choice, err error) {
		cancel = c.after(time.Until(due), func() { answer(choice, err) })
	})
	return func() { cancel() }
}

// Suggest chooses a move for the player.
func (c *Client) Suggest(question play.Question, answer func(play.Choice, error)) play.Cancel {
	return ask(c, chooseMove, question, nil, answer)
}

// WeighDraw decides on a draw offered by the side to move.
func (c *Client) WeighDraw(question play.Question, answer func(bool, error)) play.Cancel {
	return ask(c, weighDraw, question, nil, answer)
}

// Solve analyses the last position of a game on the line.
func (c *Client) Solve(record game.Record, progress func(study.Progress), answer func(study.Analysis, error)) play.Cancel {
	return ask(c, solveLine, record, progress, answer)
}
