package protocol_test

import (
	"regexp"
	"strings"
	"testing"

	"doublecorner/engine/internal/player"
	"doublecorner/engine/internal/protocol"
)

func converse(t *testing.T, input string) string {
	t.Helper()
	var out strings.Builder
	if err := protocol.Serve(strings.NewReader(input), &out, player.Tables{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestConversations(t *testing.T) {
	const shot, info = "position W:W17,22,25:B9,11,12", `info depth \d+ score -?\d+ nodes \d+ time \d+\n`
	for input, want := range map[string]string{
		"":                                       "",
		"newgame\nperft 3":                       "302\n",
		"\ufeff  perft  2 \r\nquit\r\nperft 1\n": "49\n",
		shot + "\ngo nodes 2000\n":               info + "bestmove 17-14\n",
		shot + " moves 17-14\ngo movetime 5000\n": info + "bestmove 9x18\n",
		shot + "\ngo level medium\n":              "bestmove 17-14\n",
		shot + "\ngo level MEDIUM seed 9\n":       "bestmove 17-14\n",
		"position B:W18:B\ngo nodes 9\n":          "bestmove none\n",
		"position B:WK32:BK1 moves" + strings.Repeat(" 1-5 32-28 5-1 28-32", 20) + "\ngo level easy\n": "bestmove none\n",
	} {
		if got := converse(t, input); !regexp.MustCompile("^" + want + "$").MatchString(got) {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
	}
}

func TestABadLineGetsItsCauseAndChangesNothing(t *testing.T) {
	for line, cause := range map[string]string{
		"":                                 "empty",
		"hello":                            `unknown command "hello"`,
		strings.Repeat("x", 1<<21):         "unknown command",
		"position":                         "blank",
		"position B:W33:B1":                "outside 1 to 32",
		"position B:W32:B1 moves 1-5 5-9":  "ply 2",
		"perft":                            "whole number",
		"perft -1":                         "whole number",
		"perft 65":                         "whole number",
		"go":                               "go needs",
		"go depth 3":                       "go needs",
		"go nodes 0":                       "whole number",
		"go movetime soon":                 "whole number",
		"go level":                         "no level",
		"go level expert":                  `no level "expert"`,
		"go level easy seed -1":            "the seed",
		"go movetime 99999999999999999999": "whole number",
	} {
		answer, rest, _ := strings.Cut(converse(t, line+"\nperft 2\n"), "\n")
		if !strings.HasPrefix(answer, "error ") || !strings.Contains(answer, cause) || rest != "49\n" {
			t.Errorf("%.40q: got %q and then %q, want an error with %q", line, answer, rest, cause)
		}
	}
}

func TestANewGameForgetsEarlierSearches(t *testing.T) {
	const search = "newgame\ngo nodes 20000\n"
	untimed := regexp.MustCompile(`time \d+`)
	once := untimed.ReplaceAllString(converse(t, search), "")
	if twice := untimed.ReplaceAllString(converse(t, search+search), ""); twice != once+once {
		t.Errorf("got %q", twice)
	}
}
