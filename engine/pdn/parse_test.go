package pdn_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

func checkParsesBack(t failer, game pdn.Game) {
	t.Helper()
	if got, err := pdn.Parse(game.String()); err != nil || !reflect.DeepEqual(got, game) {
		t.Fatalf("wrote %#v\nread  %#v\n%v", game, got, err)
	}
}

func TestParseCorrectsNothing(t *testing.T) {
	text := plainText
	text.name = rapid.SampledFrom([]string{"Black", "Red", "White", "P1", "P2", "Variant", "Result"})
	text.value = rapid.OneOf(text.value, rapid.SampledFrom([]string{"1-0", "0-1", "Russian", "drawn"}))
	rapid.Check(t, func(t *rapid.T) { checkParsesBack(t, anyGame(text).Draw(t, "game")) })
}

func TestParseTakesAllThatIsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyGame(wildText).Draw(t, "game").String()
		if game, err := pdn.Parse(text); err != nil || game.String() != text {
			t.Fatalf("wrote\n%s\nread\n%v\n%v", text, game, err)
		}
	})
}

func TestParseRefusesAGameCutShort(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyGame(plainText).Draw(t, "game").String()
		text = text[:rapid.IntRange(0, len(text)-len("*\n")).Draw(t, "length")]
		if game, err := pdn.Parse(text); err == nil {
			t.Fatalf("read\n%s\nas\n%v", text, game)
		}
	})
}

func TestParseNamesTheFault(t *testing.T) {
	for text, want := range map[string]string{
		"\n1. 11-15 1-5 *":      "line 2, column 10: 1-5 is illegal",
		"1. 11-15 * 1. 9-13 *":  "nothing after the game",
		"1. 11-15 () *":         "a move in the variation",
		"[GameType \"25\"]\n*":  "American checkers",
		"[FEN \"B:W33:B1\"]\n*": "outside 1 to 32",
	} {
		if _, err := pdn.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestParseHasNoLimits(t *testing.T) {
	move := rules.Start().Moves()[0]
	line := pdn.Line{Plies: []pdn.Ply{{Move: move}}}
	for range 100 {
		line = pdn.Line{Plies: []pdn.Ply{{Move: move, Variations: []pdn.Line{line}}}}
	}
	line.Comment = strings.Repeat("a", pdn.MaxBytes)
	if got, err := pdn.Parse(pdn.Game{Line: line}.String()); err != nil || !reflect.DeepEqual(got.Line, line) {
		t.Errorf("the game did not read back: %v", err)
	}
}
