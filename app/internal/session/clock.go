package session

import (
	"time"

	"doublecorner/app/internal/clock"
	"doublecorner/app/internal/game"
)

// Clock runs the clock of a session's game, while someone can see the board.
type Clock struct {
	session *Session
	inView  bool
}

func (c *Clock) saved() *clock.Clock { return &c.session.state.Current.Clock }

// SetInView says whether anyone can see the board.
func (c *Clock) SetInView(inView bool) {
	c.forgiveAbsence()
	changed := c.inView != inView
	c.inView = inView
	if saved := c.saved(); saved.Plies > 0 && !saved.Paused && !c.session.Game.Over() && saved.Running() != inView && (inView || changed) {
		c.session.save()
	}
}

// Pause stops the clock until the next move, or starts it again.
func (c *Clock) Pause(paused bool) {
	c.saved().Paused = paused
	c.session.save()
}

// Check ends the game if the side to move has run out of time.
func (c *Clock) Check() {
	if saved := c.saved(); c.inView && saved.Expired(time.Now()) {
		c.session.Game.Declare(game.Ending{Cause: game.OutOfTime, Winner: saved.Side.Opponent()})
	}
}

// forgiveAbsence is for a clock that has run out unseen. An open page would have ended the game, so the last one was
// killed, and that time does not count.
func (c *Clock) forgiveAbsence() {
	if !c.inView && c.saved().Expired(time.Now()) {
		c.saved().Since = 0
	}
}

// stop is for a game that leaves the board.
func (c *Clock) stop() {
	c.forgiveAbsence()
	c.saved().Update(time.Now(), c.saved().Turn, false)
}

// update comes before every write, so that the stored clock is always that of the stored turn.
func (c *Clock) update() {
	c.forgiveAbsence()
	s := c.session
	turn := clock.Turn{Side: s.Game.Turn(), Plies: len(s.state.Current.Moves) - s.state.Current.Ballot.Plies()}
	c.saved().Update(time.Now(), turn, c.inView && !s.Game.Over())
}
