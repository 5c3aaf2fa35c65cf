package play

import (
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
	"doublecorner/app/internal/session"
	"doublecorner/app/internal/widget"
)

// afterFirstMove returns the screen with the computer yet to reply.
func afterFirstMove(d *screentest.Device) (*Screen, *live.Game) {
	s := New(d.Env).(*Screen)
	d.Enter(s, route.Play)
	d.Tap(s.session().Game, "11-15")
	d.WantAsked("choose")
	return s, s.session().Game
}

func wantPlayed(t *testing.T, g *live.Game, plies int) {
	t.Helper()
	if played := g.View().Played; len(played) != plies {
		t.Fatalf("the game has %v, want %d plies", played, plies)
	}
}

func TestTheReplyWaitsWhileTheScreenIsLeft(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, g := afterFirstMove(d)
		d.Leave(s)
		wantPlayed(t, g, 1)
		d.Enter(s, route.Play)
		d.Wait()
		wantPlayed(t, g, 2)
		d.WantWords(s, "Your move", "1. 11-15")
	})
}

func TestTheReplyWaitsWhileTheOtherGameIsShown(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, g := afterFirstMove(d)
		s.Leave()
		d.Enter(s, route.Game{Kind: game.Line})
		d.WantAsked()
		d.WantWords(s, "Take all the pennies")
		s.Leave()
		d.Enter(s, route.Game{Kind: game.Checkers})
		d.Wait()
		wantPlayed(t, g, 2)
	})
}

func TestAFaultyLinkChangesNothingAndTheGameGoesOn(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, g := afterFirstMove(d)
		d.Leave(s)
		err := s.Enter(route.NewGame{Setup: game.Line.From("DXP")})
		if err == nil || s.session().Game != g {
			t.Fatalf("got %v and %+v", err, s.session().Game.View())
		}
		d.Wait()
		wantPlayed(t, g, 2)
	})
}

func TestALinkStartsItsGameAndOffersTheLastOneBack(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		const fen = "W:W17,22,25:B9,11,12"
		s, _ := afterFirstMove(d)
		d.Leave(s)
		d.Enter(s, route.NewGame{Setup: game.Checkers.From(fen), Opponent: game.Friend})
		if got := s.session().Game.Board().Position; got != fen {
			t.Errorf("the board shows %s", got)
		}
		d.WantWords(s, "Red to move.", "Resume previous game")
	})
}

func TestReviewAndAnalysisAreGivenTheGameAsItStands(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, g := afterFirstMove(d)
		d.Wait()
		s.review(g)
		if to, ok := d.Destination.(route.Review); !ok || len(to.Game.Plies) != 2 || *to.Lineup != g.View().Lineup() {
			t.Errorf("Review leads to %+v", d.Destination)
		}
		s.analyse(g, s.earlier.pliesShown())
		if to, ok := d.Destination.(route.AnalyseGame); !ok || to.ID != g.View().ID || len(to.At.Moves) != 2 {
			t.Errorf("Analyse leads to %+v", d.Destination)
		}
	})
}

func TestAnOfferOfADrawClosesWhenItsPositionHasGone(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.NewGame{Setup: game.Checkers.Standard(), Opponent: game.Friend})
		s.offerDraw(s.session().Game)
		s.Refresh()
		d.WantWords(s, "Black offers a draw")

		s.session().Game.Play("11-15") // as another tab might
		s.Refresh()
		if d.Sheets.IsOpen() {
			t.Errorf("the screen still shows\n%s", d.Words(s))
		}

		s.offerDraw(s.session().Game)
		d.Sheets.Dismiss()
		d.Sheets.Open(s.moreSheet())
		s.Refresh()
		d.WantWords(s, "Flip board")
	})
}

func TestEachGamesSheetsOfferItsOwnChoices(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.Play)
		for _, c := range []struct {
			kind   game.Kind
			sheet  func() widget.Sheet
			phrase string
		}{
			{game.Checkers, s.moreSheet, "Set up a position Offer a draw Resign"},
			{game.Checkers, s.chooser.gameSheet, "Three-move ballot"},
			{game.Checkers, s.chooser.gameSheet, "Level 7 of 18"},
			{game.Line, s.moreSheet, "See the game so far Review this game Resign"},
			{game.Line, s.chooser.gameSheet, "With optional jumps"},
		} {
			d.Sessions.Show(c.kind)
			d.Sheets.Open(c.sheet())
			d.WantWords(s, c.phrase)
		}
	})
}

func TestThePrerenderedGameSaysThatItIsLoading(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		d.Prerendering, d.Download = true, nil
		d.WantWords(New(d.Env), "Loading…")
	})
}

func TestAChoiceTappedAfterTheGameHasChangedGoesToItsOwnGame(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s := New(d.Env).(*Screen)
		d.Enter(s, route.Play)
		choose := choiceSetter(s.chooser, func(c *session.Choices, opponent game.Opponent) { c.Opponent = opponent })
		d.Sessions.Show(game.Line)
		choose(game.MatchMe)
		if checkers, line := d.Sessions.Of(game.Checkers).Choices(), d.Sessions.Of(game.Line).Choices(); checkers.Opponent != game.MatchMe || line.Opponent != game.Easy {
			t.Errorf("checkers is against %s, and the line against %s", checkers.Opponent, line.Opponent)
		}
	})
}
