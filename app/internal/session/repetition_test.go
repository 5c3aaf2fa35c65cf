package session

import (
	"testing"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
)

// repeating is a game, without the rule, in which every position has stood three times or more.
func repeating(t *testing.T) fixture {
	t.Helper()
	f := linked(t, "fen=B:WK32:BK1&vs=friend")
	for range 4 {
		f.tap(1, 5, 32, 28, 5, 1, 28, 32)
	}
	return f
}

func TestOneUndoReopensAGameThatTheSwitchDrew(t *testing.T) {
	f := repeating(t)
	f.SetRepetition(true)
	f.wantStatus("Draw by repetition")
	f.Undo()
	f.wantPosition("W:WK28:BK1", board.Moving)
	f.Undo()
	f = f.reopen()
	f.wantPosition("B:WK28:BK5", board.Moving)
	f.tap(5, 1)
	f.wantStatus("Draw by repetition")
	f.Undo()
	f.tap(5, 9)
	f.wantPosition("W:WK28:BK9", board.Moving)
}

func TestResumingOrUndoingAResignationDrawsNothing(t *testing.T) {
	for _, c := range []struct{ leave, comeBack func(fixture) }{
		{fixture.NewGame, func(f fixture) { f.Resume(0) }},
		{fixture.Resign, fixture.Undo},
	} {
		f := repeating(t)
		c.leave(f)
		f.SetRepetition(true)
		c.comeBack(f)
		f.wantPosition("B:WK32:BK1", board.Moving)
		f.tap(1, 5)
		if f.View().Status.Ending.Cause != game.Repeated {
			t.Errorf("the next repetition gives %+v", f.View().Status.Ending)
		}
	}
}
