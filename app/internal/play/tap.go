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
	t.remark = ""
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
	if held, ok := t.hand.held(); !ok || held == square {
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
	if move, complete := t.hand.land(square); complete {
		t.playOwn(move)
	}
}

// playOwn plays a move that the hand took from the game's own list.
func (t *Table) playOwn(move game.Move) {
	if err := t.play(move.Notation); err != nil {
		panic(err)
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
	case t.hand.midJump():
		return "The jump must go on: tap a lit square."
	case occupied && piece.Side != t.game.Turn() && t.hand.mustJump():
		return fmt.Sprintf("To jump, tap an outlined %s, then the square where it lands.", words.Piece)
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
