package coach

import (
	_ "embed" // for the evidence
	"encoding/json"
)

//go:embed tips.json
var evidence []byte

// Evidence is what "checkers tips" found out about popular advice.
type Evidence struct {
	// Games is the length of each habit's match.
	Games   int
	Habits  []Habit
	Refuges []Refuge
}

// A Habit is how a modest player who follows some advice fares against the same player who does not.
type Habit struct {
	// Prefers is what the player who follows the Advice does, among moves that lose nothing.
	Advice, Prefers string
	// Score is his share of the points in percent, and Low and High the ends of its 95% confidence interval.
	Score, Low, High float64
}

// A Refuge is how long a lone king, to move, holds out against two kings with best play.
type Refuge struct {
	Place string
	// Plies is the mean over all the lost Positions with the king in that place, so it has no sampling error.
	Positions int
	Plies     float64
}

// Tips returns the evidence.
func Tips() (e Evidence) {
	if err := json.Unmarshal(evidence, &e); err != nil {
		panic(err) // It is part of the program, and a test reads it.
	}
	return e
}
