package learn

import (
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

// Caption says what to do next, or how it went.
func (e *Example) Caption() string {
	view := e.View()
	for i, step := range e.script.Steps {
		switch {
		case i == len(view.Played):
			return step.Prompt
		case view.Played[i].Notation != step.Move:
			return e.script.Astray
		}
	}
	if view.Ending.Over() {
		return view.Status
	}
	return e.script.Success
}
