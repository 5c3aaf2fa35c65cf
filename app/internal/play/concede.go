package play

import "doublecorner/app/internal/game"

// Resign gives the game up for the player; between friends, for the side to move.
func (t *Table) Resign() {
	loser := t.game.Turn()
	if t.state.Match.Opponent.IsComputer() {
		loser = t.state.Match.Player
	}
	t.declare(game.Ending{Cause: game.Resigned, Winner: loser.Opponent()})
}

// OfferDraw asks the opponent for a draw. A friend answers through AnswerDraw.
func (t *Table) OfferDraw() {
	if !t.canOfferDraw() {
		return
	}
	if !t.state.Match.Opponent.IsComputer() {
		t.drawOffered = true
		return
	}
	t.stopThinking()
	if t.proposal != nil {
		t.TakeBack()
	}
	t.remark = "The computer is weighing your offer…"
	t.cancel = t.thinker.WeighDraw(t.question(t.state.Match.Opponent), func(accepted bool, err error) {
		t.settleDraw(accepted, "The computer declines the draw. Your move.")
		t.answered(err)
	})
}

// AnswerDraw is a friend's answer to an offer.
func (t *Table) AnswerDraw(accepted bool) {
	if t.drawOffered {
		t.settleDraw(accepted, "The draw is declined. "+t.turnStatus())
	}
}

func (t *Table) canOfferDraw() bool {
	_, drawable := t.game.PliesToDraw()
	return drawable && t.phase() == Moving
}

func (t *Table) settleDraw(accepted bool, refusal string) {
	t.drawOffered, t.remark = false, refusal
	if accepted {
		t.declare(game.Ending{Cause: game.Agreed})
	}
}

func (t *Table) declare(ending game.Ending) {
	if t.phase() != Over {
		t.state.Match.Declared = ending
		t.advance()
	}
}

// DrawOffered reports whether a friend has an offer to answer.
func (t *Table) DrawOffered() bool { return t.drawOffered }
