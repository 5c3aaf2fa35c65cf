package play

import (
	"errors"
	"fmt"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// Match is one game and the people in it.
type Match struct {
	game.Record
	// ID is the game's in the library. It and Date, as PDN spells one, are set by the first move that a person makes.
	ID       game.ID  `json:"id,omitempty"`
	Date     string   `json:"date,omitempty"`
	Opponent Opponent `json:"opponent"`
	// Player is the person's side against the computer. A game between friends passes it on unused.
	Player game.Side `json:"player"`
	Seed   Seed      `json:"seed"`
	// Ballot, if there is one, dealt the first of the moves.
	Ballot game.Ballot `json:"ballot,omitempty"`
	// Rung is the strength at which Matched plays this game.
	Rung coach.Rung `json:"rung,omitempty"`
	// Climbed is where the player stood on the ladder before the result moved him.
	Climbed *coach.Ladder `json:"climbed,omitempty"`
	// Estimating is set when Hard could not solve the position of its last move on the line.
	Estimating bool `json:"estimating,omitempty"`
	// Declared is an ending by resignation or agreement.
	Declared game.Ending `json:"declared,omitzero"`
	// Scored is set while the result stands on the scoreboard.
	Scored  bool `json:"scored,omitempty"`
	Flipped bool `json:"flipped,omitempty"`
	// Displacing is set if the latest game on the shelf made way for this one.
	Displacing bool `json:"displacing,omitempty"`
}

// replay checks everything that could be wrong with a match that was read from storage or a link.
func (m Match) replay() (*game.Game, error) {
	if m.Player > game.Second || m.Declared.Winner > game.Second {
		return nil, errors.New("a game has only two sides")
	}
	if !slices.Contains([]game.Cause{"", game.Resigned, game.Agreed}, m.Declared.Cause) {
		return nil, fmt.Errorf("%q is not a way to end a game", m.Declared.Cause)
	}
	if dealt := m.Ballot.Plies(); len(m.Moves) < dealt || !slices.Equal(m.Moves[:dealt], m.Ballot.Moves()) {
		return nil, fmt.Errorf("the game does not begin with ballot %d", m.Ballot)
	}
	if err := m.Opponent.validate(m.Kind); err != nil {
		return nil, err
	}
	return game.Replay(m.Record)
}

// mustReplay is for a match that was checked when it came to the table.
func (m Match) mustReplay() *game.Game {
	replayed, err := m.replay()
	if err != nil {
		panic(err)
	}
	return replayed
}

// unfinished reports whether moves have been made in a game that is not over.
func (m Match) unfinished() bool {
	return len(m.Moves) > m.Ballot.Plies() && !m.over()
}

func (m Match) over() bool { return m.Declared.Over() || m.mustReplay().Ending().Over() }

// underRepetition gives the repetition rule to a game that is being reopened or resumed. If the rule would draw the
// game where it stands, it is left off, and the next move brings it in.
func (m Match) underRepetition(on bool) Match {
	m.Repetition = on
	if on && m.mustReplay().Ending().Cause == game.Repeated {
		m.Repetition = false
	}
	return m
}

// counts reports whether the result belongs on the scoreboard, as that of a position that someone set up does not.
// A line has many proper starts: any a-g-b, and the empty one.
func (m Match) counts() bool {
	if m.Kind == game.Line {
		return m.Negotiated || game.Spell(m.Start).Counts != ""
	}
	return m.Start == m.Kind.Standard().Start
}

// isPerson reports whether a side is played by someone at the screen.
func (m Match) isPerson(side game.Side) bool {
	return !m.Opponent.IsComputer() || side == m.Player
}

// nextPlayer is the person's side in the game after this one.
func (m Match) nextPlayer() game.Side {
	if m.Opponent.IsComputer() {
		return m.Player.Opponent()
	}
	return m.Player
}

// near is the side at the near edge of the board.
func (m Match) near() game.Side {
	side := game.First
	if m.Opponent.IsComputer() {
		side = m.Player
	}
	if m.Flipped {
		return side.Opponent()
	}
	return side
}
