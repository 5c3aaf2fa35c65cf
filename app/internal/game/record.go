// Package game gives every game of the app one face: numbered squares, two sides, and moves as paths.
// Controllers and screens are written against that face, and only this package knows whose rules lie behind it.
package game

import "fmt"

// Kind names one of the app's games.
type Kind string

// The games.
const (
	Checkers Kind = "checkers"
	Line     Kind = "line"
)

// Kinds lists the games in the order in which they are offered.
func Kinds() []Kind { return []Kind{Checkers, Line} }

// Setup is how a game starts and which optional rules it follows.
type Setup struct {
	Kind Kind `json:"kind"`
	// Start is the first position, in the notation of the kind.
	Start string `json:"start"`
	// Repetition draws the game when a position stands for the third time.
	Repetition bool `json:"repetition,omitempty"`
	// OptionalJumps lets a coin step when it could jump, and stop after any hop.
	OptionalJumps bool `json:"optionalJumps,omitempty"`
	// Negotiated has the players place the coins. Start is then the picture of an empty line.
	Negotiated bool `json:"negotiated,omitempty"`
}

// Notation is a move as its game writes it, such as "22x15x8".
type Notation string

// Record is a game as text: all that is needed to replay it, in the worker or on another day.
type Record struct {
	Setup
	Moves []Notation `json:"moves,omitempty"`
}

// Standard is the setup that a newcomer to the kind meets.
func (k Kind) Standard() Setup {
	if k == Line {
		return Setup{Kind: Line, Start: "DDDD_PPPP"}
	}
	return standardCheckers()
}

// Checked returns the setup with its start written as the game writes it, and the side that moves first.
// The error names what the rules refuse.
func (s Setup) Checked() (Setup, Side, error) {
	referee, err := s.referee()
	if err != nil {
		return Setup{}, First, err
	}
	s.Start = referee.Position()
	return s, referee.Turn(), nil
}

func (s Setup) referee() (referee, error) {
	switch s.Kind {
	case Checkers:
		return newCheckersReferee(s)
	case Line:
		return newLineReferee(s)
	}
	return nil, fmt.Errorf("%q is not a game of this app", s.Kind)
}
