package analysis

import (
	"strings"
	"testing"

	"doublecorner/app/internal/game"
)

func TestTheEditorNamesWhatIsImpossible(t *testing.T) {
	b, _ := open(t, "1. 11-15")
	e := b.Edit()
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
	b, _ := open(t, `[FEN "B:W22:B9,10"] *`)
	e := b.Edit()
	e.Tap(10)
	e.Brush = game.Piece{Side: game.Second, King: true}
	e.Tap(22)
	e.Tap(3)
	e.SetTurn(game.Second)
	if position, err := e.Position(); err != nil || position.String() != "W:WK3,K22:B9" || e.FEN != position.String() {
		t.Errorf("got %s, %v", e.FEN, err)
	}
}
