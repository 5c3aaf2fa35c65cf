package line_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine/line"
)

func TestSetupsAsPeopleTypeThem(t *testing.T) {
	for want, setups := range map[string][]string{
		"DD_PP": {
			"dd.pp", " D d - P p\r\n", "\ufeffDD_PP", "“DD_PP”", "2-1-2", "2 - 1 - 2", "2–1–2", "2 1 2", "２－１－２",
			"1,2;4,5", "2, 1 ; 5, 4", "1 2; 4 5;", "1-2;4-5",
		},
		"D___P": {"D…P", "1;5", "01-03-01"},
		"D__P":  {"D—P"},
		"DP":    {"1-0-1"},
		"_P_D":  {"4;2"},
		"DP_":   {"dp-"},
	} {
		for _, setup := range setups {
			if got := parse(t, setup, line.Compulsory).String(); got != want {
				t.Errorf("%q: got %s, want %s", setup, got, want)
			}
		}
	}
}

func TestWrongSetupsNameTheCause(t *testing.T) {
	for setup, cause := range map[string]string{
		" ":                           "blank",
		"DDxPP":                       "unknown character “x”",
		"2-1-x":                       "unknown character “x”",
		"1,2;4,?":                     "unknown character “?”",
		"1,2;2,5":                     "square 2 is used twice",
		"1,1;5":                       "square 1 is used twice",
		"0;5":                         "no square 0",
		"-1;5":                        "not a square",
		"1,2,4":                       "one semicolon",
		"1;2;3":                       "one semicolon",
		"2-1":                         "three counts",
		"-2-1-2":                      "three counts",
		"2--1-2":                      "three counts",
		"DD_":                         "no pennies",
		"1,2;":                        "no pennies",
		"0-1-2":                       "no dimes",
		"___":                         "no dimes",
		"24-1-24":                     "needs 49 squares",
		"1;49":                        "too long",
		"1-99999999999999999999999-1": "too long",
		strings.Repeat("DP", 40):      "needs 80 squares",
	} {
		if _, err := line.Parse(setup, line.Compulsory); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", setup, err, cause)
		}
	}
}

func TestSpellingsAreShownOnlyWhereExact(t *testing.T) {
	for setup, want := range map[string][2]string{
		"DD_PP": {"2-1-2", "1,2;4,5"},
		"DP":    {"1-0-1", "1;2"},
		"DP_":   {"", ""},
		"_DP":   {"", "2;3"},
		"D_D_P": {"", "1,3;5"},
		"P_D":   {"", "3;1"},
	} {
		p := parse(t, setup, line.Compulsory)
		counts, _ := p.Counts()
		squares, _ := p.Squares()
		if got := [2]string{counts, squares}; got != want {
			t.Errorf("%s: got %q, want %q", setup, got, want)
		}
	}
}

func TestEverySpellingReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPosition(t, line.MaxSquares)
		picture := func() (string, bool) { return p.String(), true }
		for _, spell := range []func() (string, bool){picture, p.Counts, p.Squares} {
			if text, exact := spell(); exact && parse(t, text, p.Jumps()).WithTurn(p.Turn()) != p {
				t.Fatalf("%s does not describe %v", text, p)
			}
		}
	})
}

func TestAnyTextIsReadOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("0123459,;-– _.Dp"))).Draw(t, "text")
		if p, err := line.Parse(text, line.Compulsory); err == nil && parse(t, p.String(), line.Compulsory) != p {
			t.Fatalf("%q gave %v, which does not read back", text, p)
		}
	})
}
