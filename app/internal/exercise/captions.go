package exercise

import (
	"slices"

	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/text"
	"doublecorner/engine/coach"
)

// Captions is what is said in the course of a task.
type Captions struct {
	// Prompts has one for each turn.
	Prompts []string
	// Success follows the last turn, and Wrong a wrong move that the coach cannot refute.
	Success, Wrong string
}

// PuzzleCaptions words the task that [PuzzleTask] makes.
func PuzzleCaptions(p puzzle.Puzzle, labels game.Labels) Captions {
	start := game.MustReplay(p.Record)
	side := text.Side(p.Record.Kind, start.Turn())
	if p.Own() {
		played := string(p.Played)
		if move, err := start.Find(p.Played); err == nil {
			played = text.Move(move, labels)
		}
		prompt := text.Sentences(text.Of("Find a better move for {side} than {move}.", side, played), text.Of("The dashed arrow shows that move."))
		if p.Played == "" {
			prompt = text.Of("Find a good move for {side}.", side)
		}
		return Captions{[]string{prompt}, text.Of("Yes, that is a good move."), text.Of("There is a better move than that.")}
	}
	c := Captions{
		Prompts: slices.Repeat([]string{text.Of("Keep going.")}, (len(p.Solution)+1)/2),
		Success: text.Of("Solved! That puts you ahead, which is enough to win."),
		Wrong:   text.Of("That is not enough to win against the best reply."),
	}
	c.Prompts[0] = text.Of("{side} to move and get a winning lead.", side)
	const firstSteps coach.Grade = 0
	if p.Rating.Grade() == firstSteps && p.IsShot() {
		c.Prompts[0] = text.Sentences(c.Prompts[0], text.Of("Try giving a piece away."))
	}
	if game.MustReplay(p.Record.With(p.Solution...)).Ending().Over() {
		c.Success = text.Of("Solved! You have won the game.")
	}
	return c
}

// For says what to do, why a move was wrong, or that the task is done.
func (c Captions) For(v View, labels game.Labels) string {
	switch {
	case v.Done:
		return c.Success
	case v.Over():
		return v.StatusLine(labels)
	case v.Right:
		return text.Of("Right.")
	case v.Objection == nil:
		return c.prompt(v)
	case v.Objection.Err != nil:
		return text.Of("The move could not be judged: {cause}.", text.Cause(v.Objection.Err))
	case len(v.Objection.Refutation()) > 0:
		return explain(*v.Objection.Mistake, labels)
	}
	return c.Wrong
}

func (c Captions) prompt(v View) string {
	hold := text.Plural(v.ToHold, "Hold the draw for one more move.", "Hold the draw for {n} more moves.")
	switch {
	case v.Traded && v.ToHold > 0:
		return hold
	case v.Traded:
		return text.Of("Now finish the game.")
	case v.ToHold > 0:
		return text.Sentences(c.Prompts[v.Turn], hold)
	}
	return c.Prompts[v.Turn]
}

// explain adds what follows to a sentence that has no line of its own.
func explain(m computer.Mistake, labels game.Labels) string {
	sentence := text.Mistake(m, labels)
	if len(m.Reason.Moves) > 0 || len(m.Follows) < 2 {
		return sentence
	}
	return text.Sentences(sentence, text.Of("It goes on {line}.", text.Moves(m.Follows[1:], labels)))
}
