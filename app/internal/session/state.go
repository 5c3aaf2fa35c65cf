package session

import (
	"strconv"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/text"
	"doublecorner/engine/coach"
)

// State is all that a session remembers. It is saved whole, so that a result and its score never disagree.
type State struct {
	// Setup is how the next new game starts.
	Setup game.Setup `json:"setup"`
	// Ballots starts each new game of checkers from a three-move ballot.
	Ballots bool       `json:"ballots,omitempty"`
	Choices Choices    `json:"choices,omitzero"`
	Current live.Saved `json:"match"`
	// Recent holds the games that were left for another, the latest first.
	Recent []live.Saved `json:"shelf,omitempty"`
	// Finished names the games that were played out and left, the latest first, so that a stale tab or a backup cannot
	// bring one back unfinished.
	Finished []game.ID `json:"finished,omitempty"`
	Scores   Scores    `json:"scores,omitempty"`
	Beaten   Beaten    `json:"beaten,omitempty"`
	// MatchMe is the level to which the player's results against that opponent have led.
	MatchMe coach.Ladder `json:"ladder,omitzero"`
}

// repetitionIn is the player's choice, which cannot bind a friend who is elsewhere.
func (s State) repetitionIn(g live.Saved) bool { return s.Setup.Repetition && g.Opponent != game.Link }

// validate guarantees that every game in the state replays, and is of the session's kind.
func (s State) validate(kind game.Kind) error {
	next := live.Saved{Record: game.Record{Setup: s.Setup}, Opponent: game.Friend}
	for _, g := range append([]live.Saved{next, s.Current}, s.Recent...) {
		if g.Kind != kind {
			return text.Error("a game of {kind} is stored under {key}", strconv.Quote(string(g.Kind)), strconv.Quote(string(kind)))
		}
		if err := g.Validate(); err != nil {
			return err
		}
	}
	return s.Choices.validate(kind)
}
