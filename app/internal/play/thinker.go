package play

import "doublecorner/app/internal/game"

// Seed makes the computer's games differ, and each one repeatable.
type Seed uint32

// Question asks the computer about the last position of a game.
type Question struct {
	Game  game.Record `json:"game"`
	Level Opponent    `json:"level"`
	Seed  Seed        `json:"seed"`
}

// Percent is how far a long job has got.
type Percent int

// Cancel abandons a question: once it returns, the answer is never delivered.
type Cancel func()

// Thinker is the computer. Its methods return at once, and it answers later, between taps.
type Thinker interface {
	// Reply chooses the computer's move, taking long enough for a person to follow.
	Reply(question Question, answer func(game.Notation, error)) Cancel
	// Suggest chooses a move for the player.
	Suggest(question Question, answer func(game.Notation, error)) Cancel
	// WeighDraw decides on a draw offered by the side to move.
	WeighDraw(question Question, answer func(accepted bool, err error)) Cancel
}
