package session

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/route"
)

// Whatever is done in whatever order, the turn never sticks, and a tab that died now would lose nothing.
func TestRandomPlayIsAlwaysSavedAndNeverStuck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := open(t, rapid.OneOf(rapid.SampledFrom(game.Families()), rapid.SampledFrom(game.Kinds())).Draw(t, "kind"), &disk[State]{})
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
	square := func(t *rapid.T) game.Square {
		return game.Square(rapid.IntRange(1, f.Board().Size).Draw(t, "square"))
	}
	plain := func(do func()) func(*rapid.T) { return func(*rapid.T) { do() } }
	return map[string]func(*rapid.T){
		"tap":    func(t *rapid.T) { f.Tap(square(t)) },
		"drop":   func(t *rapid.T) { f.Drop(square(t)) },
		"go on":  f.goOn,
		"undo":   plain(f.Undo),
		"stop":   plain(f.Stop),
		"anyway": plain(f.PlayAnyway),
		"back":   plain(f.TakeBack),
		"hint":   plain(f.Hint),
		"new":    plain(f.NewGame),
		"resign": plain(f.Resign),
		"offer":  plain(f.OfferDraw),
		"reset":  f.resetScores,
		"agree":  func(t *rapid.T) { f.AnswerDraw(rapid.Bool().Draw(t, "accepted")) },
		"resume": func(t *rapid.T) { f.Resume(rapid.IntRange(0, 3).Draw(t, "index")) },
		"versus": func(t *rapid.T) { f.Challenge(rapid.SampledFrom(f.kind.Opponents()).Draw(t, "opponent")) },
		"switch": f.changeSetting,
		"pause":  plain(func() { f.Pause(); f.Continue() }),
		"link":   f.followAny,
		"again":  plain(f.Rematch),
		"ballot": f.playAnyBallot,
	}
}

func (f fixture) playAnyBallot(t *rapid.T) {
	if f.kind.Supports(game.Ballots) {
		elevenMan := opening.DrawElevenMan(func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "lots") })
		f.PlayBallot(rapid.SampledFrom([]opening.Ballot{1, 174, elevenMan}).Draw(t, "ballot"))
	}
}

// goOn does for a while what the game is waiting for.
func (f fixture) goOn(t *rapid.T) {
	for range rapid.IntRange(1, 40).Draw(t, "steps") {
		switch targets := f.marked(board.Target); {
		case f.computer.verdict != nil:
			f.computer.decide(rapid.Bool().Draw(t, "accepted"))
		case f.computer.warning != nil:
			f.computer.object(rapid.SampledFrom([]*computer.Mistake{nil, shot()}).Draw(t, "mistake"), nil)
		case f.View().Objection != nil:
			f.PlayAnyway()
		case f.computer.move != nil:
			f.reply(rapid.SampledFrom(f.View().Legal()).Draw(t, "reply").Notation)
		case len(targets) > 0:
			f.Tap(rapid.SampledFrom(targets).Draw(t, "target"))
		case f.Board().Phase == board.Moving:
			f.Tap(rapid.SampledFrom(f.marked(board.Movable)).Draw(t, "piece"))
		}
	}
}

func (f fixture) resetScores(t *rapid.T) {
	before := maps.Clone(f.State().Scores)
	undo := f.ResetScores()
	if !rapid.Bool().Draw(t, "undone") {
		return
	}
	undo()
	if !maps.Equal(f.State().Scores, before) {
		t.Fatalf("the scores %v came back as %v", before, f.State().Scores)
	}
}

func (f fixture) changeSetting(t *rapid.T) {
	on := rapid.Bool().Draw(t, "on")
	if f.kind.Family() == game.Checkers {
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
	setup := game.Setup{Kind: f.kind, Start: rapid.SampledFrom(starts[f.kind.Family()]).Draw(t, "start")}
	if err := f.Follow(route.NewGame{Setup: setup}); err != nil {
		t.Fatal(err)
	}
}

func (f fixture) checkInvariants(t *rapid.T) {
	reopened := f.reopen()
	view, again := f.View(), reopened.View()
	state, stored := f.State(), reopened.State()
	if view.Board.Position != again.Board.Position || view.Status.Ending != again.Status.Ending ||
		!reflect.DeepEqual(state.Scores, stored.Scores) || state.MatchMe != stored.MatchMe || len(state.Recent) != len(stored.Recent) || f.disk.refused != nil {
		t.Fatalf("%+v came back as %+v (%v)", state, stored, f.disk.refused)
	}
	if view.Scored && !view.Over() {
		t.Fatal("a game in progress is on the scoreboard")
	}
	if view.Scored && !view.IsStandard() && !view.Ballot.ElevenMan() {
		t.Fatal("a set-up position is on the scoreboard")
	}
	if slices.ContainsFunc(state.Recent, live.Saved.Closed) {
		t.Fatal("a finished game is offered to resume, though no friend waits to hear how it ended")
	}
	switch view.Board.Phase {
	case board.Thinking:
		if view.Opponent != game.Link && f.computer.warning == nil && (f.computer.move == nil || len(f.computer.asked.Game.Moves) != len(view.Played)) {
			t.Fatal("the computer was not asked about this position")
		}
	case board.Moving:
		if len(f.marked(board.Movable|board.Target)) == 0 && view.Objection == nil {
			t.Fatal("there is nothing to tap")
		}
	case board.Over, board.Loading:
		if f.computer.busy() {
			t.Fatal("the computer is thinking about a finished game")
		}
	}
}
