package play

import (
	"strings"
	"testing"

	"doublecorner/app/internal/game"
)

func TestAnOptionalJumpMayBeDeclinedOrStopped(t *testing.T) {
	f := linked(t, "line=DP_P__P&jumps=optional&vs=friend")
	f.wantMarked(MustJump)
	f.tap(1, 3)
	f.wantStatus("stop here")
	f.Stop()
	f.wantPosition("__DP__P", Moving)
	f.Undo()
	f.tap(1, 3, 5)
	f.wantPosition("____D_P", Moving)
}

func TestPlacingShowsForbiddenSquaresAndExplainsPasses(t *testing.T) {
	f := linked(t, "negotiate=4&vs=friend")
	f.wantMarked(Target, 1, 2, 3, 4)
	f.tap(3)
	f.wantMarked(Forbidden, 4)
	f.tap(4)
	f.wantStatus("directly left of a penny")
	f.tap(2, 4)
	f.wantPosition("_PDD", Moving)
	f.Undo()
	f.Undo()
	f.Undo()
	f.tap(3, 1, 2)
	f.wantStatus("Pennies have no square to place on, and pass. Dimes to place")
	f.tap(4)
	f.wantStatus("Dimes win: Pennies are blocked")
}

func TestNewGameSetsOutTheSameLine(t *testing.T) {
	f := linked(t, "line=1,2;4,5&vs=hard")
	f.NewGame()
	f.wantPosition("DD_PP", Thinking)
}

func TestChangingTheRuleForJumpsKeepsTheOldGame(t *testing.T) {
	f := linked(t, "line=2-1-2&vs=friend")
	f.tap(2, 3)
	f.SetOptionalJumps(true)
	f.wantPosition("DD_PP", Moving)
	f.Resume(0)
	f.wantMarked(MustJump, 4)
}

func TestAnEstimateIsOwnedUpTo(t *testing.T) {
	f := linked(t, "line=20-3-20&vs=hard")
	f.tap(20, 21)
	f.computer.answer(Choice{Move: "24-23", Estimate: true}, nil)
	f.reopen().wantStatus("estimating")
}

func TestADraftFollowsTypingAndTapping(t *testing.T) {
	draft := NewDraft(game.Line.Standard())
	draft.Type(" dd . pp ")
	draft.Tap(3)
	draft.Resize(6)
	if setup, err := draft.Setup(); err != nil || setup.Start != "DDDPP_" || draft.Text != "DDDPP_" {
		t.Errorf("got %q as %q, %v", setup.Start, draft.Text, err)
	}
	draft.Type("DDX")
	if _, err := draft.Setup(); err == nil || !strings.Contains(err.Error(), "X") || draft.Board().Size != 6 {
		t.Errorf("a wrong character gave %v and %d squares", err, draft.Board().Size)
	}
	draft.Negotiated = true
	draft.Resize(99)
	if setup, err := draft.Setup(); err != nil || setup != game.Negotiated(game.MaxLine) {
		t.Errorf("got %v, %v", setup, err)
	}
}

func TestEveryPresetIsPlayable(t *testing.T) {
	for _, preset := range Presets() {
		draft := NewDraft(game.Line.Standard())
		draft.Type(preset)
		if setup, err := draft.Setup(); err != nil || game.Name(setup.Start) != preset {
			t.Errorf("%s: got %v, %v", preset, setup, err)
		}
	}
}

func TestATapOnASquareThatHasJustGoneDoesNothing(t *testing.T) {
	draft := NewDraft(game.Line.Standard())
	draft.Type("1-1-1")
	if draft.Tap(9); draft.Text != "1-1-1" {
		t.Errorf("the line is %s", draft.Text)
	}
}
