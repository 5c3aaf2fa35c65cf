package play

import (
	"cmp"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
)

func TestTheResultCardSuitsTheResult(t *testing.T) {
	const lastPiece = "B:W14:B9,12"
	for _, c := range []struct {
		opponent game.Opponent
		start    string
		want     string
	}{
		{game.Easy, lastPiece, "You win! Red has no pieces left. A set-up position is not scored. Rematch Review Try Level 8"},
		{game.Hard, lastPiece, "not scored. Rematch Review 1."},
		{game.Friend, lastPiece, "Black wins! Red has no pieces left."},
		{game.Level(8), "", "Good game The computer wins: you resigned. Rematch Try easier"},
		{game.MatchMe, "", "you resigned. Match me eases to level 2. Rematch New game"},
	} {
		t.Run(string(c.opponent), func(t *testing.T) {
			screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
				s := New(d.Env).(*Screen)
				d.Enter(s, route.NewGame{Setup: game.Checkers.From(cmp.Or(c.start, game.Checkers.Standard().Start)), Opponent: c.opponent})
				s.session().Game.Play("9x18")
				s.session().Game.Resign()
				d.WantWords(s, c.want)
			})
		})
	}
}

func TestAnEarlierPositionLeavesTheGameAsItIs(t *testing.T) {
	screentest.Run(t, func(t *testing.T, d *screentest.Device) {
		s, g := afterFirstMove(d)
		s.earlier.showAfter(0)
		d.Wait()
		wantPlayed(t, g, 2)
		if shown := s.earlier.board(g.View()); shown.Position != game.Checkers.Standard().Start || len(shown.Marks) > 0 {
			t.Errorf("the board shows %+v", shown)
		}
		d.WantWords(s, "Back to the game")
		move := g.View().Legal()[0]
		g.Tap(move.Path[0])
		boardInput{g, &s.earlier}.Tap(move.Path[1])
		wantPlayed(t, g, 2)
		if s.earlier.board(g.View()).Position != g.Board().Position || s.InnerBack() != nil {
			t.Error("a tap on the board did not return to the game")
		}
		s.earlier.showAfter(1)
		s.session().NewGame()
		if s.earlier.lookingBack() {
			t.Error("a new game opens on a position of the last")
		}
	})
}
