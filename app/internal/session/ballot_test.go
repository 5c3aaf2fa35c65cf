package session

import (
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/opening"
)

func TestABallotIsPlayedTwiceWithTheColoursExchanged(t *testing.T) {
	for _, ballot := range []opening.Ballot{13, opening.DrawElevenMan(func(n int) int { return n / 2 })} {
		f := fresh(t, game.Checkers)
		f.PlayBallot(ballot)
		dealt := f.View().Board.Position
		for _, want := range []struct {
			player game.Side
			line   string
		}{
			{game.First, "Now play the same opening with the other colour."},
			{game.Second, "The computer wins the ballot, 2 to 0."},
		} {
			f.wantLineup(gameinfo.Lineup{Opponent: game.Easy, Player: want.player, Ballot: ballot})
			f.Resign()
			f = f.reopen()
			if view := f.View(); view.Board.Position != dealt || view.PairLine() != want.line {
				t.Errorf("ballot %d ended at %s, with %q", ballot, view.Board.Position, view.PairLine())
			}
			f.Rematch()
		}
		f.wantScore(game.Easy, Score{Losses: 2})
		if view := f.View(); view.Ballot != 0 || !view.IsStandard() || f.Choices().FriendSide != game.First {
			t.Errorf("the game after the ballot is %+v", view.Saved)
		}
	}
}

func TestABallotSetsAsideTheGameInProgress(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Play("11-15")
	f.PlayBallot(1)
	f.Resume(0)
	if got := f.View().Moves; len(got) != 1 || got[0] != "11-15" {
		t.Errorf("came back to %v", got)
	}
}
