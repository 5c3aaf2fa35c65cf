package play

import (
	"errors"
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
		table := Scratch(setup, Friend, nil)
		for plies := rapid.IntRange(0, 8).Draw(t, "plies"); plies > 0 && len(table.Moves()) > 0; plies-- {
			table.Play(rapid.SampledFrom(table.Moves()).Draw(t, "move").Notation)
		}
		record := table.View().Match.Record
		whole := WithCheck("explore&" + LineLink(record))
		added := rapid.SampledFrom([]string{"", "&utm=1", "?utm=1&ref=a%20b"}).Draw(t, "added")
		encode := rapid.SampledFrom([]func(string) string{strings.Clone, url.QueryEscape, strings.NewReplacer(",", "%2C", "@", "%40").Replace}).Draw(t, "encoding")

		link, err := ParseLink(encode(whole) + added)
		opened, _, _ := link.Checked()
		if err != nil || opened != record.Setup || !slices.Equal(link.Moves, record.Moves) || FirstField(encode(whole)+added).Name != "explore" {
			t.Fatalf("%s opens %+v, %v", whole, link, err)
		}
		for length := len(checkField) + 1; length < len(whole); length++ {
			if _, err := ParseLink(encode(whole[:length]) + added); !errors.Is(err, errCheck) {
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
	for fragment, want := range map[string]Field{
		"rules&utm=1":            {Name: "rules"},
		"rules?utm=1&a=b":        {Name: "rules"},
		"rules%26utm%3D1":        {Name: "rules"},
		"claims&check=1":         {Name: "claims"},
		"&utm=1":                 {},
		"lesson=kings?utm=1":     {"lesson", "kings"},
		"lesson%3Dkings&fbclid=": {"lesson", "kings"},
	} {
		if _, err := ParseLink(fragment); FirstField(fragment) != want || !errors.Is(err, ErrNoPosition) {
			t.Errorf("%s: got %+v, %v", fragment, FirstField(fragment), err)
		}
	}
}
