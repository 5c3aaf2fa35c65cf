package play

import (
	"slices"
	"testing"

	"doublecorner/app/internal/game"
)

func TestNoNumberOfLinksPushesAnUnfinishedGameOffTheShelf(t *testing.T) {
	club := openClub()
	club.Table().Play("11-15")
	for range 2 * shelfSize {
		if err := follow(club, "fen=W:W22:B1"); err != nil {
			t.Fatal(err)
		}
	}
	if shelf := club.Table().Shelf(); len(shelf) != shelfSize || !slices.ContainsFunc(shelf, func(s Shelved) bool { return s.Plies == 1 }) {
		t.Errorf("the shelf holds %v", shelf)
	}
}

func TestResumeIsOfferedOnlyForTheGameJustLeft(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Play("11-15")
	f.NewGame()
	if f.NewGame(); !f.View().OfferResume {
		t.Error("a second New game withdrew the offer")
	}
	f.Resign()
	if f.NewGame(); f.View().OfferResume {
		t.Error("a game from before the finished one is offered")
	}
}

func TestAResumedGameFollowsTheRepetitionSetting(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Play("11-15")
	f.NewGame()
	f.SetRepetition(true)
	if f.Resume(0); !f.View().Match.Repetition {
		t.Error("the switch is on, but the rule is off")
	}
}
