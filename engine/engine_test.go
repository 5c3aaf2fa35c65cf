package engine_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"

	"doublecorner/engine"
	"doublecorner/engine/data"
	"doublecorner/engine/rules"
)

const twoForOne = "W:W17,22,25:B9,11,12"

var levels = []engine.Level{engine.Easy, engine.Medium, engine.Hard}

func gameAt(t *testing.T, fen string) *rules.Game {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return rules.NewGame(p)
}

func choose(t *testing.T, e *engine.Engine, game *rules.Game, level engine.Level, seed engine.Seed) rules.Move {
	t.Helper()
	m, err := e.Choose(t.Context(), game, level, seed)
	if err != nil || !slices.Contains(game.Position().Moves(), m) {
		t.Fatalf("%v in %v: got %v, %v", level, game.Position(), m, err)
	}
	return m
}

func Example() {
	position, _ := rules.ParseFEN("W:W17,22,25:B9,11,12")
	move, _ := engine.New(data.Files).Choose(context.Background(), rules.NewGame(position), engine.Medium, 1)
	fmt.Println(move)
	// Output: 17-14
}

func TestItPlaysOnWithMissingOrDamagedTables(t *testing.T) {
	cut, empty := fstest.MapFS{}, fstest.MapFS{}
	names, _ := fs.Glob(data.Files, "*.bin")
	for _, name := range names {
		file, _ := fs.ReadFile(data.Files, name)
		cut[name], empty[name] = &fstest.MapFile{Data: file[:len(file)/2]}, &fstest.MapFile{}
	}
	for name, tables := range map[string]fs.FS{"nil": nil, "missing": fstest.MapFS{}, "cut": cut, "empty": empty} {
		if got := choose(t, engine.New(tables), gameAt(t, twoForOne), engine.Hard, 1); got.String() != "17-14" {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestASeedFixesTheMoveAndSeedsVaryIt(t *testing.T) {
	e, other := engine.New(data.Files), engine.New(data.Files)
	for _, level := range levels {
		seen := map[rules.Move]bool{}
		for seed := range engine.Seed(20) {
			m := choose(t, e, rules.NewGame(rules.Start()), level, seed)
			seen[m] = true
			if choose(t, other, rules.NewGame(rules.Start()), level, seed) != m {
				t.Errorf("%v with seed %d is not repeatable", level, seed)
			}
			choose(t, other, gameAt(t, twoForOne), engine.Medium, seed)
		}
		if len(seen) < 3 {
			t.Errorf("%v opened in only %d ways", level, len(seen))
		}
	}
}

func TestItFailsWhenCancelledOrTheGameIsOver(t *testing.T) {
	e := engine.New(nil)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, level := range levels {
		if _, err := e.Choose(cancelled, gameAt(t, twoForOne), level, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("%v, cancelled: got %v", level, err)
		}
		if _, err := e.Choose(t.Context(), gameAt(t, "B:W18:B"), level, 1); err == nil {
			t.Errorf("%v moved in a finished game", level)
		}
	}
	if _, err := e.AcceptsDraw(cancelled, gameAt(t, twoForOne), rules.Red); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled offer: got %v", err)
	}
}

func TestItTakesADrawInALevelEndingOrWhenWorse(t *testing.T) {
	for name, e := range map[string]*engine.Engine{"with tables": engine.New(data.Files), "without": engine.New(nil)} {
		for _, c := range []struct {
			fen  string
			side rules.Side
			want bool
		}{
			{"B:W21-32:B1-12", rules.Red, false},
			{"B:W21-32:B1-9", rules.Black, true},
			{"B:W21-32:B1-9", rules.Red, false},
			{"B:WK28,K32:BK1,K5", rules.Red, true},
			{"B:WK32:BK1,K5", rules.Black, false},
			{"B:WK32:BK1,K5", rules.Red, true},
		} {
			if got, err := e.AcceptsDraw(t.Context(), gameAt(t, c.fen), c.side); got != c.want || err != nil {
				t.Errorf("%s, as %v in %s: got %v, %v", name, c.side, c.fen, got, err)
			}
		}
	}
}
