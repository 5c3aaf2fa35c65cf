package session

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/clock"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
)

func (f fixture) wantLineup(want gameinfo.Lineup) {
	f.t.Helper()
	if got := f.View().Lineup(); got != want {
		f.t.Fatalf("the lineup is %+v, want %+v", got, want)
	}
}

func TestAGameThatHasBegunKeepsItsTermsAndTheNextTakesTheNewOnes(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Choose(func(c *Choices) { c.Opponent = game.Level(3) })
	f.wantLineup(gameinfo.Lineup{Opponent: "level3"})
	f.Play("11-15")
	f.Choose(func(c *Choices) { c.Opponent, c.Side = game.Hard, AlwaysFirst })
	f.wantLineup(gameinfo.Lineup{Opponent: "level3"})
	f = f.reopen()
	for range 2 {
		f.NewGame()
		f.wantLineup(gameinfo.Lineup{Opponent: game.Hard})
	}
	f.Resume(0)
	f.Choose(func(c *Choices) { c.Side = TakeTurns })
	f.NewGame()
	f.wantLineup(gameinfo.Lineup{Opponent: "level3", Player: game.Second})
}

func TestAHandicapFollowsThePlayerFromSideToSideAndIsScored(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.SetBallots(true)
	f.Choose(func(c *Choices) { c.Handicap.Men = 2 })
	f.wantPosition("B:W22,23,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12", board.Moving)
	f.NewGame()
	f.wantPosition("B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11", board.Thinking)
	if len(f.Recent()) > 0 {
		t.Errorf("a game that nobody played in was kept: %+v", f.Recent())
	}
	f.Choose(func(c *Choices) { c.Handicap = game.Handicap{Men: 4, Own: true} })
	f.wantPosition("B:W25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12", board.Thinking)
	f.Resign()
	f.wantScore(game.Easy, Score{Losses: 1})
}

func TestFriendsHaveNamesAndHintsFromTheMomentTheyAsk(t *testing.T) {
	f := linked(t, "fen="+start+"&vs=friend")
	f.Play("11-15")
	f.Hint()
	if f.computer.busy() {
		t.Fatal("a hint was sought that nobody had switched on")
	}
	f.Choose(func(c *Choices) { c.Names, c.Hints = [2]string{"Ann", " Bo "}, true })
	f.wantStatus("Red to move.")
	f.Rename()
	f = f.reopen()
	f.wantStatus("Bo to move.")
	f.Hint()
	f.reply("22-18")
	f.wantMarked(board.Hinted, 18, 22)
	f.Resign()
	f.wantStatus("Ann wins! Bo resigned.")
}

func TestChoicesForTheNextGameLeaveAFinishedOneAlone(t *testing.T) {
	f := linked(t, "fen="+start+"&vs=friend")
	f.Choose(func(c *Choices) { c.Names = [2]string{"Ann", "Bo"} })
	f.Play("11-15")
	f.Resign()
	f.keep = func(played Played) { t.Errorf("the library, which may have deleted it, was sent %+v", played) }
	f.Choose(func(c *Choices) { c.Names, c.Opponent = [2]string{"Bo", "Ann"}, game.Hard })
	f.Rename()
	f.wantStatus("Ann wins! Bo resigned.")
}

func TestNewTermsStillWaitAfterUndoHasEmptiedTheGame(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Choose(func(c *Choices) { c.Hints = true })
	wasFresh := f.Fresh()
	f.Play("11-15")
	f.Choose(func(c *Choices) { c.Handicap.Men = 1 })
	f.Undo()
	if !wasFresh || f.Fresh() {
		t.Errorf("the game was fresh: %v, and is: %v", wasFresh, f.Fresh())
	}
}

func TestAHandicapGameDoesNotMoveMatchMe(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Choose(func(c *Choices) { c.Opponent, c.Handicap.Men = game.MatchMe, 4 })
	before := f.Rung()
	f.Resign()
	if f.Rung() != before {
		t.Errorf("Match me went from %d to %d", before, f.Rung())
	}
}

func TestADamagedChoiceCostsOnlyTheChoices(t *testing.T) {
	state := fresh(t, game.Checkers).State()
	state.Choices.Handicap.Men = 9
	if damage := state.Repair(); damage == nil || state.validate(game.Checkers) != nil {
		t.Errorf("the repair reported %v and left %+v", damage, state)
	}
}

func TestARematchOfASetUpPositionIsThatPositionAgain(t *testing.T) {
	f := linked(t, "fen="+lastPiece+"&vs=hard")
	f.Choose(func(c *Choices) { c.Opponent = game.Medium })
	f.Play("22x15")
	f.Choose(func(c *Choices) { c.Opponent = game.Easy })
	f.Rematch()
	f.wantPosition(lastPiece, board.Moving)
	f.wantLineup(gameinfo.Lineup{Opponent: game.Medium, Player: game.Second})
}

func TestAnyChoicesStartAGameThatIsStoredWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(game.Kinds()).Draw(t, "kind")
		f := open(t, kind, &disk[State]{})
		want := Choices{
			Terms: Terms{
				Opponent: rapid.SampledFrom(append(kind.Levels(), kind.Opponents()...)).Draw(t, "opponent"),
				Side:     rapid.SampledFrom([]SideChoice{TakeTurns, AlwaysFirst, AlwaysSecond}).Draw(t, "side"),
				Handicap: game.Handicap{Men: rapid.IntRange(0, game.MaxHandicap).Draw(t, "men"), Own: rapid.Bool().Draw(t, "own")},
				Clock:    clock.Control{Minutes: rapid.IntRange(0, 20).Draw(t, "minutes"), Increment: rapid.IntRange(0, 30).Draw(t, "seconds")},
			},
			Names: [2]string{rapid.String().Draw(t, "name")}, FaceToFace: rapid.Bool().Draw(t, "face"), Hints: rapid.Bool().Draw(t, "hints"),
		}
		f.Choose(func(c *Choices) { *c = want })
		f.NewGame()
		again := f.reopen()
		if again.Choices() != want || !reflect.DeepEqual(again.State(), f.State()) {
			t.Fatalf("%+v was read as %+v (%v)", f.State(), again.State(), f.disk.refused)
		}
		if checked, _, _ := f.View().Checked(); checked != f.View().Setup {
			t.Fatalf("the start is spelled %s, want %s", f.View().Start, checked.Start)
		}
	})
}

func TestAHandicapAgainstTheComputerIsNotOneBetweenFriends(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Choose(func(c *Choices) { c.ActiveHandicap().Men = 2 })
	var men []int
	for _, change := range []func(){
		func() { f.Choose(func(c *Choices) { c.Opponent = game.Friend }) },
		func() { f.Challenge(game.Hard) },
		func() { f.ChallengeEven(game.Easy) },
	} {
		change()
		men = append(men, f.View().Handicap.Men)
	}
	if !reflect.DeepEqual(men, []int{0, 2, 0}) {
		t.Errorf("the handicaps were %v", men)
	}
}

func TestNamedFriendsChangeSidesInARematchAndKeepTheirSeatsAndScore(t *testing.T) {
	f := fresh(t, game.Checkers)
	f.Choose(func(c *Choices) { c.Opponent, c.Names = game.Friend, [2]string{"Ann", "Bo"} })
	f.Play("11-15")
	f.Resign()
	f.Rematch()
	f = f.reopen()
	f.wantStatus("Bo to move.")
	if near := f.View().Board.Near; near != game.Second {
		t.Errorf("side %v is near", near)
	}
	f.Resign()
	f.wantScore(game.Friend, Score{Wins: 2})
}
