// Package exercise sets a task on a live board and checks each move. Lessons, puzzles and second tries are all tasks.
package exercise

import (
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/puzzle"
)

// Task is something for the player to do, on the side that is to move at the end of Record.
type Task struct {
	Record game.Record
	// Turns are the player's. With Endgame the one turn repeats until the game is won.
	Turns []Turn
	Rule  Rule
}

// Turn is one move of the player's, and the reply to it.
type Turn struct {
	// Right holds the moves that are known to be right, and Wrong one that is known not to be.
	Right []game.Notation
	Wrong game.Notation
	Reply game.Notation
}

// Rule is what becomes of a move that a turn does not list as right.
type Rule string

// The rules, spelled as the lessons' file spells them.
const (
	// Scripted refuses it, unless the turn lists none.
	Scripted Rule = ""
	// Explained refuses it, and asks the coach why.
	Explained Rule = "explained"
	// Open takes it if the coach finds it as good as the best.
	Open Rule = "open"
	// Endgame is Open, with Hard to reply.
	Endgame Rule = "endgame"
)

// PuzzleTask is what a puzzle asks of the player.
func PuzzleTask(p puzzle.Puzzle) Task {
	if p.Played != "" {
		return Task{Record: p.Record, Rule: Open, Turns: []Turn{{Right: p.Solution, Wrong: p.Played}}}
	}
	task := Task{Record: p.Record, Rule: Explained}
	for moves := range slices.Chunk(p.Solution, 2) {
		turn := Turn{Right: moves[:1]}
		if len(moves) > 1 {
			turn.Reply = moves[1]
		}
		task.Turns = append(task.Turns, turn)
	}
	return task
}
