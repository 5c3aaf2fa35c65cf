package route

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
)

func TestALineLinkOpensWholeAndEveryCutIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := rapid.SampledFrom([]game.Setup{game.Negotiated(12), game.Line.Standard(), {Kind: game.Line, Start: "D_D__P_P_P"}}).Draw(t, "setup")
		setup.OptionalJumps = rapid.Bool().Draw(t, "optional")
		g := game.MustReplay(game.Record{Setup: setup})
		for plies := rapid.IntRange(0, 8).Draw(t, "plies"); plies > 0 && len(g.Moves()) > 0; plies-- {
			if err := g.Play(rapid.SampledFrom(g.Moves()).Draw(t, "move").Notation); err != nil {
				t.Fatal(err)
			}
		}
		record := g.Record()
		whole := Explore{record}.Fragment()
		added := rapid.SampledFrom([]string{"", "&utm=1", "?utm=1&ref=a%20b"}).Draw(t, "added")
		encode := rapid.SampledFrom([]func(string) string{strings.Clone, url.QueryEscape, strings.NewReplacer(",", "%2C", "@", "%40").Replace}).Draw(t, "encoding")

		to, err := Parse(encode(whole)+added, isScreen)
		link, _ := to.(Explore)
		opened, _, _ := link.Checked()
		if err != nil || opened != record.Setup || !slices.Equal(link.Moves, record.Moves) {
			t.Fatalf("%s opens %+v, %v", whole, to, err)
		}
		for length := len(checkField) + 1; length < len(whole); length++ {
			if _, err := Parse(encode(whole[:length])+added, isScreen); err == nil || err.Error() != failedCheck {
				t.Fatalf("%s: got %v", whole[:length], err)
			}
		}
	})
}

// Links that have been sent must go on opening, so the sum can never change.
func TestTheCheckIsFixed(t *testing.T) {
	if got, want := WithCheck("analyse=W:W22:B1"), "check=257eba1e&analyse=W:W22:B1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAScreenIsNamedWhateverIsAddedToItsAddress(t *testing.T) {
	for fragment, want := range map[string]Route{
		"rules&utm=1":            HowTo,
		"rules?utm=1&a=b":        HowTo,
		"rules%26utm%3D1":        HowTo,
		"claims&check=1":         Claims,
		"&utm=1":                 Play,
		"lesson=kings?utm=1":     Lesson{ID: "kings"},
		"lesson%3Dkings&fbclid=": Lesson{ID: "kings"},
	} {
		if got, err := Parse(fragment, isScreen); got != want || err != nil {
			t.Errorf("%s: got %+v, %v", fragment, got, err)
		}
	}
}
