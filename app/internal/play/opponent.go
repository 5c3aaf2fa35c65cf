package play

import (
	"fmt"
	"slices"
)

// Opponent is who sits across the table: a level of the computer, or a friend on the same screen.
type Opponent string

// The opponents, spelled as links and saved games spell them.
const (
	Easy   Opponent = "easy"
	Medium Opponent = "medium"
	Hard   Opponent = "hard"
	Friend Opponent = "friend"
)

// Opponents lists every opponent in the order in which they are offered.
func Opponents() []Opponent { return []Opponent{Easy, Medium, Hard, Friend} }

// IsComputer reports whether the engine plays for the opponent.
func (o Opponent) IsComputer() bool { return o != Friend }

func (o Opponent) validate() error {
	if !slices.Contains(Opponents(), o) {
		return fmt.Errorf("%q is not an opponent: choose easy, medium, hard or friend", string(o))
	}
	return nil
}
