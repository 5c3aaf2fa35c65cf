package analysis

import (
	"strings"
	"testing"

	"doublecorner/app/internal/game"
)

func TestTheEditorNamesWhatIsImpossible(t *testing.T) {
	e := NewEditor("W:W21-32:B1-10,12,15", game.First)
	want := func(cause string) {
		t.Helper()
		if _, err := e.Position(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want a mention of %q", e.FEN, err, cause)
		}
	}
	e.Tap(16)
	want("more than twelve")
	e.Clear()
	want("empty")
	e.Tap(30)
	want("crowned")
	if e.Type("B:W33:B1"); len(e.Board().Pieces) != 1 {
		t.Error("a bad FEN moved the pieces")
	}
	want("33")
}

func TestTheEditorPutsDownReplacesAndTakesOff(t *testing.T) {
	e := NewEditor("B:W22:B9,10", game.First)
	e.Tap(10)
	e.Brush = game.Piece{Side: game.Second, King: true}
	e.Tap(22)
	e.Tap(3)
	e.SetTurn(game.Second)
	if position, err := e.Position(); err != nil || position.String() != "W:WK3,K22:B9" || e.FEN != position.String() {
		t.Errorf("got %s, %v", e.FEN, err)
	}
}

func TestTheEditorKnowsWhetherThereIsWorkToLose(t *testing.T) {
	e := NewEditor("B:W22:B9,10", game.First)
	for i, step := range []struct {
		do      func()
		changed bool
	}{
		{func() { e.Brush.King = true }, false},
		{func() { e.Tap(1) }, true},
		{func() { e.Tap(1) }, false},
		{func() { e.SetTurn(game.Second) }, true},
		{func() { e.Type("B:W22:B10,9") }, false},
		{func() { e.Type("B:W22:B10,") }, true},
		{e.Clear, true},
	} {
		if step.do(); e.Changed() != step.changed {
			t.Errorf("step %d, at %s: changed is %t", i, e.FEN, e.Changed())
		}
	}
}
