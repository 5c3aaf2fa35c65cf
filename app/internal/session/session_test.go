package session

import (
	"errors"
	"testing"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
)

const (
	doubleJump = "W:W22,30:B11,12,18"
	lastPiece  = "W:W22:B18"
)

func TestAMultipleJumpIsTappedHopByHop(t *testing.T) {
	f := linked(t, "fen="+doubleJump+"&vs=friend")
	f.wantMarked(board.MustJump, 22)
	f.tap(30)
	f.wantStatus("a jump is compulsory")
	f.tap(22, 22)
	f.wantMarked(board.Target, 15)
	f.tap(15, 30)
	f.wantStatus("must go on")
	f.Stop()
	f.wantMarked(board.Selected, 15)
	f.wantPosition(doubleJump, board.Moving)
	f.Undo()
	f.wantMarked(board.Selected)
	f.tap(22, 15, 8)
	f.wantPosition("B:W8,30:B12", board.Moving)
}

func TestADragMayCoverSeveralHops(t *testing.T) {
	f := linked(t, "fen="+doubleJump+"&vs=friend")
	f.tap(22)
	f.Drop(8)
	f.wantPosition("B:W8,30:B12", board.Moving)
}

func TestUndoTakesBackTheMoveAndItsReply(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.tap(11, 15)
	f.reply("23-19")
	f.Undo()
	f.wantPosition(start, board.Moving)
	f.tap(11, 15)
	f.Undo()
	f.wantPosition(start, board.Moving)
	if f.computer.move != nil {
		t.Error("the computer is still thinking")
	}
}

func TestNewGameSwapsSidesAndKeepsTheOldGameOneTapAway(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.tap(11, 15)
	unfinished := f.View().Board.Position
	f.NewGame()
	f.wantPosition(start, board.Thinking)
	f.wantScore(game.Easy, Score{})
	if view := f.View(); view.Board.Near != game.Second || !f.OffersResume() {
		t.Fatalf("side %d is near, and the offer to resume is %t", view.Board.Near, f.OffersResume())
	}
	f.Resume(0)
	f.wantPosition(unfinished, board.Thinking)
}

func TestResigningAndDrawing(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.OfferDraw()
	f.computer.decide(false)
	f.wantStatus("declines")
	f.OfferDraw()
	f.computer.decide(true)
	f.wantScore(game.Easy, Score{Draws: 1})
	f.NewGame()
	f.Resign()
	f.Resign()
	f.wantStatus("The computer wins: you resigned.")
	f.wantScore(game.Easy, Score{Draws: 1, Losses: 1})
}

func TestTheDrawCountWarnsEndsAndIsRestored(t *testing.T) {
	f := linked(t, "fen=B:WK32:BK1&vs=friend")
	for round := range 20 {
		if round == 15 {
			f.wantStatus("Draw in 10 moves")
		}
		f.tap(1, 5, 32, 28, 5, 1, 28, 32)
	}
	f.wantStatus("Draw: 40 moves each")
	f.Undo()
	f.wantStatus("Draw in 1 move,")
}

func TestAHintComesFromHardAndPlaysNothing(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Hint()
	if level := f.computer.asked.Level; level != game.Hard {
		t.Errorf("the hint was asked of %s", level)
	}
	f.reply("11-15")
	f.wantMarked(board.Hinted, 11, 15)
	f.wantPosition(start, board.Moving)
}

func TestAFailedReplyCanBeAskedForAgain(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.tap(11, 15)
	f.computer.answer(computer.Choice{}, errors.New("out of order"))
	f.wantStatus("out of order")
	f.tap(1)
	f.reply("23-19")
	f.wantStatus("Your move")
}

func TestABallotIsNamedAndCannotBeUndone(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.SetBallots(true)
	f.wantStatus("Ballot ")
	f.reply(f.View().Legal()[0].Notation)
	dealt := f.View().Board.Position
	f.Play(f.View().Legal()[0].Notation)
	f.Undo()
	f.Undo()
	f.wantPosition(dealt, board.Moving)
	if plies := len(f.reopen().View().Played); plies != 4 {
		t.Errorf("%d plies are left, want the ballot and the computer's answer", plies)
	}
}

func TestAStateThatTheRulesRefuseIsNotOpened(t *testing.T) {
	const setup = `"kind":"checkers","start":"W:W22:B1"`
	for _, fields := range []string{
		setup + `,"opponent":"easy","moves":["1-5"]`,
		setup + `,"opponent":"oracle"`,
		setup + `,"opponent":"easy","player":2`,
		setup + `,"opponent":"easy","ballot":999`,
		setup + `,"opponent":"easy","declared":{"cause":"bored"}`,
		`"kind":"line","start":"D_P","opponent":"easy"`,
	} {
		stored := &disk[State]{text: []byte(`{"setup":{` + setup + `},"match":{` + fields + `}}`)}
		open(t, game.Checkers, stored).wantPosition(start, board.Moving)
		if stored.refused == nil {
			t.Errorf("%s was accepted", fields)
		}
	}
}

func TestATabThatMissedTheOthersMovesTakesThemUpInsteadOfOverwriting(t *testing.T) {
	one := linked(t, "fen="+start+"&vs=friend")
	for _, change := range []func(fixture){func(f fixture) { f.Tap(9); f.Tap(13) }, func(f fixture) { f.Session.Flip() }, fixture.Resign, fixture.NewGame} {
		stale := one.reopen()
		stale.keep = func(played Played) { t.Errorf("the library was sent %+v", played) }
		one.Play(one.View().Legal()[0].Notation)
		one.Play(one.View().Legal()[0].Notation)
		change(stale)
		stale.wantPosition(one.View().Board.Position, board.Moving)
		one.reopen().wantPosition(one.View().Board.Position, board.Moving)
	}
}
