package play

import (
	"errors"
	"testing"

	"doublecorner/app/internal/game"
)

const beforeShot = "B:W17,22,25:B5,11,12"

func (f fixture) warnOfShots() {
	f.critic = (&Club{thinker: f.computer, settings: Settings{Warn: true}, tables: map[game.Kind]*Table{f.kind: f.Table}}).warn
}

func warned(t *testing.T) fixture {
	f := linked(t, "fen="+beforeShot+"&vs=easy")
	f.warnOfShots()
	f.tap(5, 9)
	f.wantPosition(beforeShot, Thinking)
	f.computer.object(Objection{"5-9 allows a shot.", []game.Move{{Path: []game.Square{17, 14}}}}, nil)
	f.wantPosition(beforeShot, Moving)
	f.wantStatus("Careful: 5-9 allows a shot.")
	if board := f.View().Board; game.Standing(board.Pieces, 9) < 0 || len(board.Arrows) != 1 {
		t.Fatalf("the board is %+v", board)
	}
	return f
}

func TestAMoveThatIsWarnedOfIsPlayedOnlyIfThePlayerInsists(t *testing.T) {
	f := warned(t)
	f.reopen().wantPosition(beforeShot, Moving)
	f.Insist()
	f.wantPosition("W:W17,22,25:B9,11,12", Thinking)

	for _, withdraw := range []func(fixture){fixture.TakeBack, fixture.Undo, fixture.Hint, func(f fixture) { f.Tap(11) }} {
		f = warned(t)
		withdraw(f)
		f.Insist()
		if f.wantPosition(beforeShot, Moving); game.Standing(f.View().Board.Pieces, 5) < 0 || f.View().Objection != "" {
			t.Errorf("the move is still on the board: %+v", f.View())
		}
	}
}

func TestAMoveGoesThroughWhenTheWarningCannotBeHad(t *testing.T) {
	f := linked(t, "fen="+beforeShot+"&vs=easy")
	f.warnOfShots()
	f.tap(5, 9)
	f.computer.object(Objection{}, errors.New("its engine keeps stopping"))
	f.wantPosition("W:W17,22,25:B9,11,12", Thinking)
}

func TestFriendsAreNotWarned(t *testing.T) {
	f := linked(t, "fen="+beforeShot+"&vs=friend")
	f.warnOfShots()
	f.tap(5, 9)
	f.wantPosition("W:W17,22,25:B9,11,12", Moving)
}
