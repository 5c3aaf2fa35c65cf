package screentest

import (
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/exercise"
	"doublecorner/app/internal/game"
)

// Position is a game of checkers that starts where a board stands.
func Position(state board.State) *game.Game {
	return game.MustReplay(game.Record{Setup: game.Checkers.From(state.Position)})
}

// Tap taps out a move of checkers.
func (d *Device) Tap(input board.Input, notation game.Notation) {
	d.t.Helper()
	move, err := Position(input.Board()).Find(notation)
	if err != nil {
		d.t.Fatal(err)
	}
	for _, square := range move.Path {
		input.Tap(square)
	}
}

// Play taps out a move of checkers, and waits for the answer.
func (d *Device) Play(input board.Input, notation game.Notation) {
	d.t.Helper()
	d.Tap(input, notation)
	d.Wait()
}

// FollowHints makes the moves that the hints point to, until the task is done.
func (d *Device) FollowHints(e *exercise.Exercise) {
	d.t.Helper()
	for !e.View().Done {
		e.Hint()
		e.Hint()
		d.Wait()
		view := e.View()
		if len(view.Board.Arrows) != 1 || view.Objection != nil {
			d.t.Fatalf("the hint led to %+v", view)
		}
		for _, square := range view.Board.Arrows[0].Path {
			e.Tap(square)
		}
		d.Wait()
	}
}
