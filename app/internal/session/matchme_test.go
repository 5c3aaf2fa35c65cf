package session

import (
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

func (f fixture) wantRungs(now, next coach.Rung) {
	f.t.Helper()
	if again := f.reopen(); again.View().Rung != now || again.Rung() != next {
		f.t.Fatalf("this game is at rung %d and the next at %d, want %d and %d", again.View().Rung, again.Rung(), now, next)
	}
}

func TestMatchMeFollowsResultsAndUndoTakesOneBack(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Challenge(game.MatchMe)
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
	f.wantScore(game.MatchMe, Score{Losses: 1})
}

func TestOtherGamesLeaveMatchMeAlone(t *testing.T) {
	f := linked(t, "fen=B:W18:B14&vs=match")
	f.tap(14, 23)
	f.wantRungs(5, 5)
	f.Challenge(game.Easy)
	f.Resign()
	f.wantRungs(0, 5)
}

func TestMatchMeDoesNotPlayOnTheLine(t *testing.T) {
	if _, err := parseLink("vs=match&line=4-1-4"); err == nil || !strings.Contains(err.Error(), "Match me plays only American checkers") {
		t.Errorf("got %v", err)
	}
}

func TestABackupsLevelOfMatchMeIsTakenIfItRestsOnMoreGames(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Challenge(game.MatchMe)
	f.Resign()
	for _, c := range []struct {
		wins uint
		want coach.Rung
	}{{1, 2}, {2, 11}} {
		backup := f.State()
		backup.Scores, backup.MatchMe = Scores{game.MatchMe: {Wins: c.wins}}, coach.Ladder{Height: 6}
		f.state.Scores = Scores{game.MatchMe: {Losses: 1}}
		f.restore(backup)
		f.wantRungs(5, c.want)
	}
}
