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

func TestAGameThatALinkReplacesIsNotOfferedIfItIsOver(t *testing.T) {
	f := linked(t, "fen="+lastPiece)
	f.Play("22x15")
	if err := f.Follow(Link{Setup: game.Checkers.Standard()}); err != nil {
		t.Fatal(err)
	}
	if f.View().OfferResume || len(f.Shelf()) > 0 {
		t.Errorf("the shelf holds %v", f.Shelf())
	}
}

func TestAFinishedGameOnASavedShelfIsNotOffered(t *testing.T) {
	const setup = `"kind":"checkers","start":"W:W22:B18"`
	const match = setup + `,"opponent":"friend"`
	saved := `{"setup":{` + setup + `},"match":{` + match + `,"displacing":true},"shelf":[{` + match + `,"moves":["22x15"]},{` + match + `}]}`
	f := open(t, game.Checkers, &disk[State]{text: []byte(saved)})
	if shelf := f.Shelf(); f.View().OfferResume || len(shelf) != 1 || shelf[0].Plies != 0 {
		t.Errorf("the shelf holds %v", shelf)
	}
	f.Resume(0)
	f.wantPosition(lastPiece, Moving)
}
