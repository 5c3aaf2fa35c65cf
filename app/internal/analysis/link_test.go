package analysis

import (
	"net/url"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

func TestLinksOpenOrNameTheirFault(t *testing.T) {
	for fragment, want := range map[string]string{
		"analyse=W:W17,22,25:B9,11,12&utm_source=x": "W:W17,22,25:B9,11,12",
		"PDN=1.+11-15+23-19":                        "B:W19,21,22,24",
		"analyse=W:W33:B1":                          "33",
		"pdn=1.+11-15+23-20":                        "23-20",
		"pdn=":                                      "no game",
	} {
		record, field, err := ParseLink(fragment)
		got := record.End().String()
		if err != nil {
			got = err.Error()
		}
		if field == "" || !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", fragment, got, want)
		}
	}
}

func TestAGameLinkWithNoCheckOpensOnlyWhole(t *testing.T) {
	b, _ := open(t, "11-15 {Old Faithful} 23-19 (22-18 15x22) 8-11")
	whole := "pdn=" + url.QueryEscape(strings.TrimSpace(b.Game().String()))
	for length := range len(whole) + 1 {
		if _, field, err := ParseLink(whole[:length]); (field != "" && err == nil) != (length == len(whole)) {
			t.Errorf("%s: got %v", whole[:length], err)
		}
	}
}

func TestEveryLinkOpensWholeAndEveryCutIsRefused(t *testing.T) {
	b, _ := open(t, "11-15")
	rapid.Check(t, func(t *rapid.T) {
		b.Open(Source{Game: pdn.Game{Start: rules.Start()}})
		for range rapid.IntRange(0, 12).Draw(t, "plies") {
			b.Play(game.Notation(rapid.SampledFrom(b.Position().Moves()).Draw(t, "move").String()))
		}
		b.SetComment(rapid.StringMatching(`[a-zé&?%+=#]{0,8}`).Draw(t, "comment"))
		b.Last()
		for _, link := range []string{b.PositionLink(), b.GameLink(), ReviewLink(b.Game())} {
			for _, sent := range []string{link, link + "&utm_source=x", link + "?utm=1&a=b", url.QueryEscape(link), url.QueryEscape(link) + "&utm=1"} {
				if record, _, err := ParseLink(sent); err != nil || record.End() != b.Position() {
					t.Fatalf("%s opens %v, %v", sent, record, err)
				}
			}
			for length := 1; length < len(link); length++ {
				if _, _, err := ParseLink(link[:length]); err == nil || !strings.Contains(err.Error(), "cut short") {
					t.Fatalf("%s: got %v", link[:length], err)
				}
			}
		}
	})
}

func FuzzLink(f *testing.F) {
	for _, seed := range []string{"analyse=B:W21-32:B1-12", "pdn=11-15+(9-13+{a})+23-19!", "pdn=%5BFEN+%22W:W22:B18%22%5D+22x15+*", "fen=%zz"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, fragment string) {
		record, field, err := ParseLink(fragment)
		if field == "" || err != nil {
			return
		}
		b, w := open(t, "11-15")
		b.Open(Source{Game: record})
		if b.Last(); b.Position() != record.End() || w.board().Position() != record.End() {
			t.Errorf("%q ends at %v", fragment, b.Position())
		}
	})
}
