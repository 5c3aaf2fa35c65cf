package play

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/game"
)

// Tap picks up a piece, or lands the one that is held. A tap that can do neither is told why.
func (t *Table) Tap(square game.Square) {
	if t.phase() != Moving {
		t.nudge()
		return
	}
	if t.proposal != nil {
		t.TakeBack()
	}
	if t.cancel == nil { // or the remark says what the computer is working on
		t.remark = ""
	}
	switch {
	case slices.Contains(t.hand.targets(), square):
		t.land(square)
	case !slices.Contains(t.hand.movable(), square):
		t.refuse(square)
	case !t.hand.midJump():
		t.hand.pickUp(square)
	}
}

// Drop lets go of a dragged piece. Unlike a tap, it may cover several hops when the route is plain.
func (t *Table) Drop(square game.Square) {
	if held, ok := t.hand.held(); !ok || held == square || t.proposal != nil {
		return
	}
	hops := t.hand.hopsTo(square)
	if _, occupied := t.game.At(square); len(hops) == 0 && !occupied {
		t.refuse(square)
	}
	for _, hop := range hops {
		t.Tap(hop)
	}
}

// nudge asks the computer again if it failed to move.
func (t *Table) nudge() {
	if t.phase() == Thinking && t.cancel == nil {
		t.beginTurn()
	}
}

func (t *Table) land(square game.Square) {
	t.leapt = false
	t.hand.land(square)
	if len(t.hand.targets()) == 0 {
		t.Stop()
	}
}

// Stop ends the move where the held piece has got to, if the rules allow that.
func (t *Table) Stop() {
	if move, made := t.hand.made(); made && t.proposal == nil {
		t.propose(move)
	}
}

// Play makes a whole move for the person whose turn it is, as if chosen from a list.
func (t *Table) Play(move game.Notation) {
	if t.phase() == Moving && t.play(move) == nil {
		t.leapt = true
	}
}

func (t *Table) refuse(square game.Square) {
	t.remark = t.objection(square)
	if !t.hand.midJump() {
		t.hand.putDown()
	}
}

// objection says why nothing can be done with a square.
func (t *Table) objection(square game.Square) string {
	words := t.kind.Words()
	piece, occupied := t.game.At(square)
	switch {
	case t.hand.placing() && occupied:
		return "That square is taken: tap a lit one."
	case t.hand.placing():
		return "Not there: a dime may not stand directly left of a penny."
	case t.hand.canStop():
		return "Tap the lit square to jump on, or Stop here."
	case t.hand.midJump():
		return "The jump must go on: tap a lit square."
	case occupied && piece.Side != t.game.Turn() && t.hand.mustJump():
		return fmt.Sprintf("To jump, tap an outlined %s, then the square where it lands.", words.Piece)
	case occupied && piece.Side != t.game.Turn() && !t.state.Match.Opponent.IsComputer():
		return fmt.Sprintf("That %s must wait: %s %s to move.", words.Piece, words.Sides[t.game.Turn()], words.Is)
	case occupied && piece.Side != t.game.Turn():
		return fmt.Sprintf("That %s is not yours: you are playing %s.", words.Piece, words.Sides[t.game.Turn()])
	case occupied && t.hand.mustJump():
		return fmt.Sprintf("That %s cannot move: a jump is compulsory.", words.Piece)
	case occupied:
		return fmt.Sprintf("That %s is blocked: it has nowhere to go.", words.Piece)
	case t.hand.holding() && t.hand.mustJump():
		return fmt.Sprintf("The %s cannot go there: a jump is compulsory.", words.Piece)
	case t.hand.holding():
		return fmt.Sprintf("The %s cannot go there.", words.Piece)
	}
	return ""
}
