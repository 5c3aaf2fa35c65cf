package play

import (
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// State is all that a table remembers. It is saved whole, so that a result and its score never disagree.
type State struct {
	// Setup is how the next new game starts.
	Setup game.Setup `json:"setup"`
	// Ballots starts each new game of checkers from a three-move ballot.
	Ballots bool  `json:"ballots,omitempty"`
	Match   Match `json:"match"`
	// Shelf holds the games that were put away for another, the latest first.
	Shelf  []Match `json:"shelf,omitempty"`
	Scores Scores  `json:"scores,omitempty"`
	// Ladder is where the player's results against Matched have led.
	Ladder coach.Ladder `json:"ladder,omitzero"`
}

// Saver keeps a value from one visit to the next, and tells the player itself when it cannot.
type Saver[T any] interface {
	// Load hands the saved value to accept, if there is one that it has not met. One that accept refuses is set aside.
	Load(accept func(T) error)
	Save(T)
}

// Unsaved is a Saver that remembers nothing.
type Unsaved[T any] struct{}

// Load finds nothing.
func (Unsaved[T]) Load(func(T) error) {}

// Save does nothing.
func (Unsaved[T]) Save(T) {}

// validate guarantees that every game in the state replays, and is of the table's kind.
func (s State) validate(kind game.Kind) error {
	next := Match{Record: game.Record{Setup: s.Setup}, Opponent: Friend}
	for _, match := range append([]Match{next, s.Match}, s.Shelf...) {
		if match.Kind != kind {
			return fmt.Errorf("a game of %q is filed under %q", match.Kind, kind)
		}
		if _, err := match.replay(); err != nil {
			return err
		}
	}
	return nil
}
