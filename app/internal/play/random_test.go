package play

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
)

// Whatever is done in whatever order, the turn never sticks, and a tab that died now would lose nothing.
func TestRandomPlayIsAlwaysSavedAndNeverStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := open(t, rapid.SampledFrom(game.Kinds()).Draw(t, "kind"), &disk[State]{})
		f.save()
		if f.kind == game.Checkers && rapid.Bool().Draw(t, "warned") {
			f.warnOfShots()
		}
		actions := f.actions()
		actions[""] = func(t *rapid.T) { f.checkInvariants(t) }
		t.Repeat(actions)
	})
}

func (f fixture) actions() map[string]func(*rapid.T) {
	square := func(t *rapid.T) game.Square { return game.Square(rapid.IntRange(1, f.game.Size()).Draw(t, "square")) }
	plain := func(do func()) func(*rapid.T) { return func(*rapid.T) { do() } }
	return map[string]func(*rapid.T){
		"tap":    func(t *rapid.T) { f.Tap(square(t)) },
		"drop":   func(t *rapid.T) { f.Drop(square(t)) },
		"go on":  f.goOn,
		"undo":   plain(f.Undo),
		"stop":   plain(f.Stop),
		"insist": plain(f.Insist),
		"back":   plain(f.TakeBack),
		"hint":   plain(f.Hint),
		"new":    plain(f.NewGame),
		"resign": plain(f.Resign),
		"offer":  plain(f.OfferDraw),
		"reset":  f.resetScores,
		"agree":  func(t *rapid.T) { f.AnswerDraw(rapid.Bool().Draw(t, "accepted")) },
		"resume": func(t *rapid.T) { f.Resume(rapid.IntRange(0, 3).Draw(t, "index")) },
		"versus": func(t *rapid.T) { f.SetOpponent(rapid.SampledFrom(Opponents(f.kind)).Draw(t, "opponent")) },
		"settle": f.changeSetting,
		"link":   f.followAny,
	}
}

// goOn does for a while what the table is waiting for.
func (f fixture) goOn(t *rapid.T) {
	for range rapid.IntRange(1, 40).Draw(t, "steps") {
		switch targets := f.marked(Target); {
		case f.computer.verdict != nil:
			f.computer.decide(rapid.Bool().Draw(t, "accepted"))
		case f.computer.warning != nil:
			f.computer.object(Objection{Text: rapid.SampledFrom([]string{"", "no."}).Draw(t, "objection")}, nil)
		case f.View().Objection != "":
			f.Insist()
		case f.computer.move != nil:
			f.reply(rapid.SampledFrom(f.game.Moves()).Draw(t, "reply").Notation)
		case len(targets) > 0:
			f.Tap(rapid.SampledFrom(targets).Draw(t, "target"))
		case f.phase() == Moving:
			f.Tap(rapid.SampledFrom(f.marked(Movable)).Draw(t, "piece"))
		}
	}
}

func (f fixture) resetScores(t *rapid.T) {
	before := maps.Clone(f.View().Scores)
	undo := f.ResetScores()
	if !rapid.Bool().Draw(t, "undone") {
		return
	}
	if undo(); !maps.Equal(f.View().Scores, before) {
		t.Fatalf("the scores %v came back as %v", before, f.View().Scores)
	}
}

func (f fixture) changeSetting(t *rapid.T) {
	on := rapid.Bool().Draw(t, "on")
	if f.kind == game.Checkers {
		rapid.SampledFrom([]func(bool){f.SetBallots, f.SetRepetition}).Draw(t, "setting")(on)
		return
	}
	setup := rapid.SampledFrom([]game.Setup{game.Negotiated(7), {Kind: game.Line, Start: "D_D_P_P_P"}}).Draw(t, "setup")
	setup.OptionalJumps = on
	if err := f.SetUp(setup); err != nil {
		t.Fatal(err)
	}
}

// followAny opens a link to a game that is over, or one move from it, or further.
func (f fixture) followAny(t *rapid.T) {
	starts := map[game.Kind][]string{game.Checkers: {"B:W18:B14", "B:W18:B", "W:WK1:BK32"}, game.Line: {"DP_", "DP", "D__P"}}
	setup := game.Setup{Kind: f.kind, Start: rapid.SampledFrom(starts[f.kind]).Draw(t, "start")}
	if err := f.Follow(Link{Setup: setup}); err != nil {
		t.Fatal(err)
	}
}

func (f fixture) checkInvariants(t *rapid.T) {
	view, again := f.View(), f.reopen().View()
	if view.Board.Position != again.Board.Position || view.Ending != again.Ending ||
		!reflect.DeepEqual(view.Scores, again.Scores) || view.Ladder != again.Ladder || len(view.Shelf) != len(again.Shelf) || f.disk.refused != nil {
		t.Fatalf("%+v came back as %+v (%v)", view.State, again.State, f.disk.refused)
	}
	if view.Match.Scored && !view.Ending.Over() {
		t.Fatal("a game in progress is on the scoreboard")
	}
	if view.Match.Scored && !view.Match.counts() {
		t.Fatal("a set-up position is on the scoreboard")
	}
	if slices.ContainsFunc(view.Shelf, Match.over) {
		t.Fatal("a finished game is offered to resume")
	}
	switch view.Board.Phase {
	case Thinking:
		if f.computer.warning == nil && (f.computer.move == nil || len(f.computer.asked.Game.Moves) != len(view.Played)) {
			t.Fatal("the computer was not asked about this position")
		}
	case Moving:
		if len(f.marked(Movable|Target)) == 0 && view.Objection == "" {
			t.Fatal("there is nothing to tap")
		}
	case Over, Loading:
		if f.computer.move != nil || f.computer.verdict != nil || f.computer.warning != nil {
			t.Fatal("the computer is thinking about a finished game")
		}
	}
}
