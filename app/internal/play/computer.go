package play

import "doublecorner/app/internal/game"

// Hint marks the move that Hard would choose for the player.
func (t *Table) Hint() {
	if !t.canHint() {
		return
	}
	t.TakeBack()
	t.remark = "Looking for a good move…"
	t.cancel = t.thinker.Suggest(t.question(Hard), func(choice Choice, err error) {
		var move game.Move
		if err == nil {
			move, err = t.game.Find(choice.Move)
		}
		t.hint, t.remark = move.Path, "Try the marked move."
		if choice.Estimate {
			t.remark += " It is an estimate: this line is too big to solve."
		}
		t.answered(err)
	})
}

func (t *Table) canHint() bool {
	return t.state.Match.Opponent.IsComputer() && t.phase() == Moving
}

func (t *Table) askForReply() {
	t.cancel = t.thinker.Reply(t.question(t.state.Match.Opponent), func(choice Choice, err error) {
		if err == nil {
			t.state.Match.Estimating = choice.Estimate
			err = t.play(choice.Move)
		}
		if err != nil {
			t.answered(err)
			return
		}
		t.leapt = true
	})
}

func (t *Table) question(level Opponent) Question {
	return Question{Game: t.state.Match.Record, Level: level, Rung: t.state.Match.Rung, Seed: t.state.Match.Seed}
}

// answered closes the open question, and tells the player if it came to nothing.
func (t *Table) answered(err error) {
	t.cancel = nil
	if err == nil {
		return
	}
	t.remark = "The computer could not answer: " + err.Error() + "."
	if t.phase() == Thinking {
		t.remark += " Tap the board to ask again."
	}
}

func (t *Table) stopThinking() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}
