package play

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/game"
)

// Opponent is who sits across the table: a level of the computer, or a friend on the same screen.
type Opponent string

// The opponents, spelled as links and saved games spell them.
const (
	Easy   Opponent = "easy"
	Medium Opponent = "medium"
	Hard   Opponent = "hard"
	// Matched plays at the strength that the player's results have led to.
	Matched Opponent = "match"
	Friend  Opponent = "friend"
)

// Opponents lists those who play a kind of game, in the order in which they are offered.
func Opponents(kind game.Kind) []Opponent {
	if kind == game.Line {
		return []Opponent{Easy, Medium, Hard, Friend}
	}
	return []Opponent{Easy, Medium, Hard, Matched, Friend}
}

// IsComputer reports whether the engine plays for the opponent.
func (o Opponent) IsComputer() bool { return o != Friend }

// Name is such as "Hard" or "2 Players".
func (o Opponent) Name() string {
	return map[Opponent]string{Easy: "Easy", Medium: "Medium", Hard: "Hard", Matched: "Match me", Friend: "2 Players"}[o]
}

func (o Opponent) validate(kind game.Kind) error {
	switch {
	case slices.Contains(Opponents(kind), o):
		return nil
	case o == Matched:
		return fmt.Errorf("%s does not play %s: choose easy, medium, hard or friend", o.Name(), kind.Words().Game)
	}
	return fmt.Errorf("%q is not an opponent: choose easy, medium, hard, match or friend", string(o))
}
