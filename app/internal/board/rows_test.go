package board

import (
	"reflect"
	"testing"

	"doublecorner/app/internal/game"
)

func TestARowHandsOverTheGameUpToItAsItWasDrawn(t *testing.T) {
	start := game.Record{Setup: game.Line.From("DD_PP")}
	var shown game.Record
	rows := Rows{Game: game.MustReplay(start.With("2-3", "4x2", "1x3")), Show: func(record game.Record) { shown = record }}
	tap := rows.opener(2)
	rows.Game = game.MustReplay(game.Record{Setup: game.Line.From("D_P")})
	tap()
	if want := start.With("2-3", "4x2"); !reflect.DeepEqual(shown, want) {
		t.Errorf("got %v, want %v", shown, want)
	}
}
