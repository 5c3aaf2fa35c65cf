package play

import (
	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// Seed makes the computer's games differ, and each one repeatable.
type Seed uint32

// Question asks the computer about the last position of a game.
type Question struct {
	Game  game.Record `json:"game"`
	Level Opponent    `json:"level"`
	// Rung is the strength of Matched.
	Rung coach.Rung `json:"rung,omitempty"`
	Seed Seed       `json:"seed"`
}

// Choice is the computer's move.
type Choice struct {
	Move game.Notation `json:"move"`
	// Estimate is set when Hard, which plays the line perfectly where it can, could not solve the position.
	Estimate bool `json:"estimate,omitempty"`
}

// Percent is how far a long job has got.
type Percent int

// Cancel abandons a question: once it returns, the answer is never delivered.
type Cancel func()

// Thinker is the computer. Its methods return at once, and it answers later, between taps.
type Thinker interface {
	// Reply chooses the computer's move, taking long enough for a person to follow.
	Reply(question Question, answer func(Choice, error)) Cancel
	// Suggest chooses a move for the player.
	Suggest(question Question, answer func(Choice, error)) Cancel
	// WeighDraw decides on a draw offered by the side to move.
	WeighDraw(question Question, answer func(accepted bool, err error)) Cancel
	// Warn objects to the last move of a game of checkers if it loses a piece to a shot.
	Warn(record game.Record, answer func(Objection, error)) Cancel
}
