package live

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/clock"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/text"
	"doublecorner/engine/coach"
)

// Saved is one game and the people in it, as it is stored.
type Saved struct {
	game.Record
	// ID is the game's in the library. It and Date, as PDN spells one, are set by the first move that a person makes.
	ID       game.ID       `json:"id,omitempty"`
	Date     string        `json:"date,omitempty"`
	Opponent game.Opponent `json:"opponent"`
	// Player is the person's side against the computer. A game between friends passes it on unused.
	Player game.Side     `json:"player"`
	Seed   computer.Seed `json:"seed"`
	// Ballot, if there is one, dealt the first of the moves.
	Ballot opening.Ballot `json:"ballot,omitempty"`
	// Given counts the first moves if they were made elsewhere, and the game was taken up after them.
	Given    int      `json:"given,omitempty"`
	Pair     Pair     `json:"pair,omitzero"`
	Exchange Exchange `json:"exchange,omitzero"`
	// Handicap, if there is one, made the first position.
	Handicap game.Handicap `json:"handicap,omitzero"`
	// Names, Hints and Clock are for a game between friends. Names is by side.
	Names [2]string   `json:"names,omitzero"`
	Hints bool        `json:"hints,omitempty"`
	Clock clock.Clock `json:"clock,omitzero"`
	// FriendSide is the side of the friend for whom the score is kept.
	FriendSide game.Side `json:"friendSide,omitempty"`
	// Rung is the strength at which MatchMe plays this game.
	Rung coach.Rung `json:"rung,omitempty"`
	// MatchMeBefore is where Match me's level stood before the result moved it.
	MatchMeBefore *coach.Ladder `json:"climbed,omitempty"`
	// Estimating is set when Hard could not solve the position of its last move on the line.
	Estimating bool `json:"estimating,omitempty"`
	// Declared is an ending by resignation, agreement or the clock.
	Declared game.Ending `json:"declared,omitzero"`
	// Scored is set while the result stands on the scoreboard.
	Scored  bool `json:"scored,omitempty"`
	Flipped bool `json:"flipped,omitempty"`
	// Displacing is set if the latest of the recent games made way for this one.
	Displacing bool `json:"displacing,omitempty"`
}

// Validate guarantees that a game that was read from storage or a link can be played.
func (g Saved) Validate() error {
	_, err := g.replay()
	return err
}

func (g Saved) replay() (*game.Game, error) {
	if err := cmp.Or(g.Player.Validate(), g.FriendSide.Validate(), g.Declared.Winner.Validate(), g.Handicap.Validate(), g.Clock.Validate(), g.Pair.validate(g.Ballot)); err != nil {
		return nil, err
	}
	if !slices.Contains([]game.Cause{"", game.Resigned, game.Agreed, game.OutOfTime}, g.Declared.Cause) {
		return nil, text.Error("{cause} is not a way to end a game", strconv.Quote(string(g.Declared.Cause)))
	}
	if dealt := g.Ballot.Plies(); len(g.Moves) < dealt || !slices.Equal(g.Moves[:dealt], g.Ballot.Moves()) {
		return nil, text.Error("the game does not begin with ballot {number}", text.Number(g.Ballot))
	}
	if g.Given < 0 || g.Given > len(g.Moves) {
		return nil, text.Error("the game is taken up after more moves than it has")
	}
	if g.Exchange.Plies < 0 || g.Exchange.Plies > len(g.Moves) {
		return nil, text.Error("more moves were sent than were made")
	}
	if err := g.Opponent.Validate(g.Kind); err != nil {
		return nil, err
	}
	return game.Replay(g.Record)
}

// mustReplay is for a game that has been checked.
func (g Saved) mustReplay() *game.Game {
	replayed, err := g.replay()
	if err != nil {
		panic(err)
	}
	return replayed
}

// dealt counts the first moves, which nobody made in this game.
func (g Saved) dealt() int { return max(g.Ballot.Plies(), g.Given) }

// Unfinished reports whether moves have been made in a game that is not over.
func (g Saved) Unfinished() bool {
	return (len(g.Moves) > g.dealt() || g.Exchange.Begun) && !g.Over()
}

// Over reports whether the game has ended.
func (g Saved) Over() bool { return g.Declared.Over() || g.mustReplay().Ending().Over() }

// UnderRepetition gives the repetition rule to a game that is being reopened or resumed. If the rule would draw the
// game where it stands, it is left off, and the next move brings it in.
func (g Saved) UnderRepetition(on bool) Saved {
	g.Repetition = on
	if on && g.mustReplay().Ending().Cause == game.Repeated {
		g.Repetition = false
	}
	return g
}

// Lineup is who plays the game.
func (g Saved) Lineup() gameinfo.Lineup {
	if !g.Opponent.IsElsewhere() {
		return gameinfo.Lineup{Opponent: g.Opponent, Ballot: g.Ballot, Names: [2]string{strings.TrimSpace(g.Names[0]), strings.TrimSpace(g.Names[1])}}
	}
	lineup := gameinfo.Lineup{Opponent: g.Opponent, Player: g.Player, Rung: g.Rung, Ballot: g.Ballot}
	lineup.Names[g.Player.Opponent()] = strings.TrimSpace(g.Exchange.Friend)
	return lineup
}

// NextPlayer is the person's side in the game after this one.
func (g Saved) NextPlayer() game.Side {
	if g.Opponent.IsElsewhere() {
		return g.Player.Opponent()
	}
	return g.Player
}

// Own is the player's side; between friends, the first friend's.
func (g Saved) Own() game.Side {
	if g.Opponent.IsElsewhere() {
		return g.Player
	}
	return g.FriendSide
}

// near is the side at the near edge of the board.
func (g Saved) near() game.Side {
	if g.Flipped {
		return g.Own().Opponent()
	}
	return g.Own()
}

// Counts reports whether the game is one for the scoreboard, which a position that someone set up is not.
func (g Saved) Counts() bool {
	return g.Given == 0 && (g.Handicap.Men > 0 || g.Ballot != 0 || g.IsStandard())
}

// BoardAfter is the position after some of the game's moves, from the player's side.
func (g Saved) BoardAfter(plies int) board.State {
	state := board.Of(game.MustReplay(game.Record{Setup: g.Setup, Moves: g.Moves[:plies]}))
	state.Near = g.near()
	return state
}

// Result is that of the Own side.
func (g Saved) Result(ending game.Ending) coach.Result {
	switch {
	case ending.Drawn():
		return coach.Drew
	case ending.Winner == g.Own():
		return coach.Won
	}
	return coach.Lost
}

// OffersHints is always true against the computer, and between friends if they have asked.
func (g Saved) OffersHints() bool { return g.Opponent.IsComputer() || g.Hints }
