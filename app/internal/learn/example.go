package learn

import (
	"fmt"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// Script is a line of play for the reader to find, and what to say along the way.
type Script struct {
	Setup game.Setup
	Steps []Step
	// Success follows the last step, and Astray any move that leaves the script.
	Success, Astray string
}

// Step is a move and what is said before it.
type Step struct {
	Prompt string
	Move   game.Notation
}

// Example is a script on a table of its own, where the reader plays against Hard. Nothing of it is saved or scored.
type Example struct {
	*play.Table
	script Script
}

// NewExample sets out a script, the reader taking the side to move.
func NewExample(script Script, thinker play.Thinker) *Example {
	return &Example{play.Scratch(script.Setup, play.Hard, thinker), script}
}

// Caption says what to do next, or how it went. The script's verdict stands only until the reader plays on, or a
// piece is lost, after which it might be untrue.
func (e *Example) Caption() string {
	view, steps := e.View(), e.script.Steps
	followed := 0
	for followed < min(len(steps), len(view.Played)) && view.Played[followed].Notation == steps[followed].Move {
		followed++
	}
	since := view.Played[followed:]
	switch {
	case view.Ending.Over():
		return view.Status
	case followed < len(steps) && len(since) == 0:
		return steps[followed].Prompt
	case followed < len(steps) && len(since) <= 2:
		return e.script.Astray
	case followed == len(steps) && (len(since) == 0 || len(since) == 1 && len(since[0].Captures) == 0):
		return e.script.Success
	}
	return strings.TrimSpace(countPieces(view) + " " + view.Status + " " + view.Warning)
}

func countPieces(view play.View) string {
	var counts [2]int
	for _, piece := range view.Board.Pieces {
		if !piece.Captured {
			counts[piece.Side]++
		}
	}
	reader := view.Match.Player
	return fmt.Sprintf("Pieces left: you %d, the computer %d.", counts[reader], counts[reader.Opponent()])
}
