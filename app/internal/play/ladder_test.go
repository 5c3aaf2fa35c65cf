package play

import (
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

func (f fixture) wantRungs(now, next coach.Rung) {
	f.t.Helper()
	if view := f.reopen().View(); view.Match.Rung != now || view.Ladder.Rung() != next {
		f.t.Fatalf("this game is at rung %d and the next at %d, want %d and %d", view.Match.Rung, view.Ladder.Rung(), now, next)
	}
}

func TestMatchMeFollowsResultsAndUndoTakesOneBack(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.SetOpponent(Matched)
	f.tap(11, 15)
	if f.computer.asked.Rung != 5 {
		t.Fatalf("the computer was asked %+v", f.computer.asked)
	}
	f.Resign()
	f.wantRungs(5, 2)
	f.Undo()
	f.wantRungs(5, 5)
	f.Resign()
	f.NewGame()
	f.wantRungs(2, 2)
	f.wantScore(Matched, Score{Losses: 1})
}

func TestOtherGamesLeaveTheLadderAlone(t *testing.T) {
	f := linked(t, "fen=B:W18:B14&vs=match")
	f.tap(14, 23)
	f.wantRungs(5, 5)
	f.SetOpponent(Easy)
	f.Resign()
	f.wantRungs(0, 5)
}

func TestMatchMeDoesNotPlayOnTheLine(t *testing.T) {
	if _, err := ParseLink("vs=match&line=4-1-4"); err == nil || !strings.Contains(err.Error(), "Match me does not play 1-D checkers") {
		t.Errorf("got %v", err)
	}
}

func TestABackupsLadderIsTakenIfItRestsOnMoreGames(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.SetOpponent(Matched)
	f.Resign()
	for _, c := range []struct {
		wins uint
		want coach.Rung
	}{{1, 2}, {2, 11}} {
		saved := f.View().State
		saved.Scores, saved.Ladder = Scores{Matched: {Wins: c.wins}}, coach.Ladder{Height: 6}
		f.state.Scores = Scores{Matched: {Losses: 1}}
		f.restore(saved)
		f.wantRungs(5, c.want)
	}
}
