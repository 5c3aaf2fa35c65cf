package game

import (
	"slices"
	"strconv"
)

// Opponent is who the player faces: a level of the computer, or a friend on the same screen.
type Opponent string

// The opponents, spelled as links and saved games spell them.
const (
	Easy   Opponent = "easy"
	Medium Opponent = "medium"
	Hard   Opponent = "hard"
	// MatchMe plays at the strength that the player's results have led to.
	MatchMe Opponent = "match"
	Friend  Opponent = "friend"
)

// Opponents lists those who play the game, in the order in which they are offered.
func (k Kind) Opponents() []Opponent {
	if k.Supports(Coaching) {
		return []Opponent{Easy, Medium, Hard, MatchMe, Friend}
	}
	return []Opponent{Easy, Medium, Hard, Friend}
}

// IsComputer reports whether the engine plays for the opponent.
func (o Opponent) IsComputer() bool { return o != Friend }

// Validate guarantees that the opponent plays a game.
func (o Opponent) Validate(kind Kind) error {
	switch {
	case slices.Contains(kind.Opponents(), o):
		return nil
	case o == MatchMe:
		return reasons.New(unmatchedGame, kind.Name())
	}
	return reasons.New(unknownOpponent, strconv.Quote(string(o)))
}
