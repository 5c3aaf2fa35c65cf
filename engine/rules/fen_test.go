package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"doublecorner/engine/rules"
)

func TestFENsAsPeopleTypeThem(t *testing.T) {
	const want = "W:W17,22,K25:B9,10,11"
	for _, text := range []string{
		want,
		"w:w17,22,k25:b9,10,11",
		"W:B11,9,10:WK25,22,17.",
		"\ufeff W : W 17, 22, K 25 : B 9 - 11 \r\n",
		`[FEN "W:W17,22,K25:B9-11"]`,
		"“R:R17 22 K25:B9–11,”",
		"W:W17,22,K25:B9,10,11:H0:F1",
		"W:W17,22,K25:B9-11 : f12.",
		"W:R9-11:W17,22,K25",
		"W:Wb4,c3,Kb2:Bb6,d6,f6",
	} {
		if got := position(t, text).String(); got != want {
			t.Errorf("%q was read as %s", text, got)
		}
	}
}

func TestOddButPossiblePositionsAreAccepted(t *testing.T) {
	for _, fen := range []string{"B:W:B1", "W:W:BK32", "B:WK1,K2,K3,K4,K5,K6,K7,K8,K9,K10,K11,K12:B13", "B:W5:B28"} {
		if got := position(t, fen).String(); got != fen {
			t.Errorf("%s was read as %s", fen, got)
		}
	}
}

func TestABadFENNamesItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		" ":                             "blank",
		"B:W21":                         "three parts",
		"B:W21:B1:W22":                  "three parts",
		"X:W21:B1":                      `must be B or W, not "X"`,
		"B:21:B1":                       "must start with B or W",
		"B:W21:W22":                     "Red's pieces are listed twice",
		"B:W33:B1":                      "33 is outside 1 to 32",
		"B:W21:B0":                      "0 is outside 1 to 32",
		"B:W21:B1-99999999999999999999": "is not a square",
		"B:W21:BK":                      "is not a square",
		"B:W21:Ba2":                     "light square",
		"B:W21:BK21":                    "two pieces on square 21",
		"B:W4:B1":                       "Red's man on square 4",
		"B:W21:B29":                     "Black's man on square 29",
		"B:W21:B1-13":                   "Black has 13 pieces",
		"B:W:B":                         "empty",
	} {
		if _, err := rules.ParseFEN(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want an error with %q", text, err, cause)
		}
	}
}

// mangled swaps a few characters of text for others that a parser might trip on.
func mangled(text string, random *rand.Rand) string {
	letters, strays := []rune(text), []rune("BWKkx0139,:-. \"[é\x00\ufeff")
	for range 1 + random.IntN(3) {
		letters[random.IntN(len(letters))] = strays[random.IntN(len(strays))]
	}
	return string(letters)
}

func TestAMangledFENIsRefusedOrReadsBack(t *testing.T) {
	random, accepted := rand.New(rand.NewPCG(3, 0)), 0
	for range 4000 {
		text := mangled(anyGrid(random).fen(), random)
		if p, err := rules.ParseFEN(text); err == nil {
			accepted++
			if position(t, p.String()) != p {
				t.Fatalf("%q was read as %v, which does not read back", text, p)
			}
		}
	}
	if accepted == 0 {
		t.Error("no mangled FEN was accepted, so nothing was read back")
	}
}
