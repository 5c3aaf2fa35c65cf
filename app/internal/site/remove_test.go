//go:build !js

package site

import (
	"bytes"
	"strings"
	"testing"
)

const shop = `package shop

import (
	"fmt"
	"regexp"
)

type Seller interface {
	Sell()
	SellAll()
}

type shop struct {
	name    string
	filters []filter
}

type filter struct{ *regexp.Regexp }

func (filter) apply() {}

func Open() *shop {
	return &shop{
		name:    "filters",
		filters: nil,
	}
}

func (s *shop) Sell() {
	if s != nil {
		for _, f := range s.filters {
			f.apply()
		}
	}
	s.SellAll()
	fmt.Println(s.name)
}

func (s *shop) SellAll() { fmt.Println("all") }
`

func TestRemove(t *testing.T) {
	for name, test := range map[string]struct {
		removal removal
		gone    []string
	}{
		"a method, but not one with a longer name": {
			removal{declarations: []string{"Seller.Sell"}},
			[]string{"\tSell()\n"},
		},
		"a type, with its methods and the import that it alone used": {
			removal{declarations: []string{"filter"}},
			[]string{`"regexp"`, "type filter struct{ *regexp.Regexp }", "func (filter) apply() {}"},
		},
		"a field, with its entry in a literal and a loop over it": {
			removal{
				declarations: []string{"shop.filters"},
				statements:   map[string][]string{"Open": {"filters:"}, "shop.Sell": {"range s.filters"}},
			},
			[]string{"filters []filter", "filters: nil,", "for _, f := range s.filters {\n\t\t\tf.apply()\n\t\t}"},
		},
		"a call in one function, but not in another": {
			removal{statements: map[string][]string{"shop.Sell": {"fmt.Println()"}}},
			[]string{"fmt.Println(s.name)"},
		},
		"a method of every type, but no call of it": {
			removal{declarations: []string{"*.SellAll"}},
			[]string{"\tSellAll()\n", `func (s *shop) SellAll() { fmt.Println("all") }`},
		},
	} {
		t.Run(name, func(t *testing.T) {
			kept, err := remove(Files{"shop.go": []byte(shop)}, []removal{test.removal})
			want := shop
			for _, text := range test.gone {
				want = strings.Replace(want, text, "", 1)
			}
			if got := string(kept["shop.go"]); words(got) != words(want) || err != nil {
				t.Errorf("got (%v)\n%s\nwant\n%s", err, got, want)
			}
			if got, want := bytes.Count(kept["shop.go"], []byte("\n")), strings.Count(shop, "\n"); got != want {
				t.Errorf("%d lines of %d are left", got, want)
			}
		})
	}
}

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestRemoveDropsAFile(t *testing.T) {
	kept, err := remove(Files{"shop.go": []byte(shop), "old.go": nil}, []removal{{files: []string{"old.go"}}})
	if len(kept) != 1 || string(kept["shop.go"]) != shop || err != nil {
		t.Errorf("kept %q (%v), want shop.go alone and unchanged", kept, err)
	}
}

func TestRemoveNamesAllThatIsMissing(t *testing.T) {
	_, err := remove(Files{"shop.go": []byte(shop)}, []removal{{
		files:        []string{"till.go"},
		declarations: []string{"Close", "shop.owner", "Sel*.Buy"},
		statements:   map[string][]string{"Open": {"fmt.Println()"}},
	}})
	for _, name := range []string{"till.go", "Close", "shop.owner", "Sel*.Buy", "fmt.Println() in Open"} {
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("got %v, want an error that names %s", err, name)
		}
	}
}
