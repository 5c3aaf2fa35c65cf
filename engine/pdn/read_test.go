package pdn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"doublecorner/engine/pdn"
)

func read(t testing.TB, file string) []pdn.Entry {
	t.Helper()
	entries, err := pdn.Read([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(entries)
}

// checkRemarks wants the faults and notices, as LINE:COLUMN: CAUSE, to hold some text, or else to be none.
func checkRemarks(t *testing.T, name string, entries []pdn.Entry, want string) {
	t.Helper()
	var got strings.Builder
	for _, entry := range entries {
		faults := entry.Notices
		if entry.Fault != nil {
			faults = append(faults, *entry.Fault)
		}
		for _, f := range faults {
			fmt.Fprintf(&got, "%d:%d: %s\n", f.Line, f.Column, f.Cause)
		}
	}
	if !strings.Contains(got.String(), want) || want == "" && got.Len() > 0 {
		t.Errorf("%q: got remarks %q, want %q", name, got.String(), want)
	}
}

// outline writes games on one line, with "|" between them and less the parts that every game has.
func outline(entries []pdn.Entry) string {
	trim := strings.NewReplacer(`[GameType "21"]`, "", `[SetUp "1"]`, "", "*\n", "")
	var games []string
	for _, entry := range entries {
		game := "fault"
		if entry.Fault == nil {
			game = strings.Join(strings.Fields(trim.Replace(entry.Game.String())), " ")
		}
		games = append(games, game)
	}
	return strings.Join(games, " | ")
}

type cases []struct{ file, want, remark string }

func (cs cases) check(t *testing.T) {
	t.Helper()
	for _, c := range cs {
		entries := read(t, c.file)
		if got := outline(entries); got != c.want {
			t.Errorf("%q:\n got %s\nwant %s", c.file, got, c.want)
		}
		checkRemarks(t, c.file, entries, c.remark)
	}
}

func TestMovesAsPeopleWriteThem(t *testing.T) {
	for _, file := range []string{
		"1. 9 - 14 22 - 18 2. 5 - 9", "01. 09-14 22-18 02. 05-09", "1. 9-14 22-18 2. 5- 9", "1. 9-\n14 22-18 5-9.",
		"1) 9-14 22-18\r2) 5-9", "1 9-14 22-18\n2 5-9", "1: 9-14 22-18 2: 5-9", "9-14; 22-18; 5-9", "9-14 - 22-18 - 5-9",
		"1. 9-14 1. ... 22-18 2… 5-9", "1. 9-14 2. 22-18 3. 5-9", "b6c5 C3D4 a7:b6", "9\u201114\u00a022\u221218\t5—9\x1a",
		"9-14 % 11-15\n22-18 5-9", "Opening 7: 9-14 22-18 5-9", "Games 1-10 (part 2\n1. 9-14 22-18 5-9", "2025 ladder\n9-14 22-18 5-9",
	} {
		cases{{file, "1. 9-14 22-18 2. 5-9", ""}}.check(t)
	}
}

func TestMistypedMovesAreFaults(t *testing.T) {
	cases{
		{"1. 11-15 22-l8", "fault", `1:10: "22-l8" is not a move`},
		{"1. 11-15 22-188", "fault", `"22-188" is not a move`},
		{"1. 11-15 22-", "fault", `"22-" is not a move`},
		{"[Event \"é\"] 1. 1115", "fault", `1:16: "1115" is not a move`},
		{"1. 11-15 22-48", "fault", "square 48 is outside 1 to 32"},
		{"1. a6-b5", "fault", "a6 is a light square"},
		{"1. 11-15 /FEN \"B:W18:B1\"/ 1-5", "fault", "a new position is set up among the moves"},
	}.check(t)
}

func TestAnnotations(t *testing.T) {
	cases{
		{"11-15 ! $14 22-18(?) 15x22* 25x18*", "1. 11-15! $14 22-18? 2. 15x22 $7 25x18", ""},
		{"{a} 11-15 {b} {} {c} 22-18 ; d 9-13\n15x22", "{a} 1. 11-15 {b c} 1... 22-18 {d 9-13} 2. 15x22", ""},
		{"11-15 {a {b} c} 22-18", "1. 11-15 {a (b) c} 1... 22-18", ""},
		{"11-15 {a 22-18 {b}", "1. 11-15 {a 22-18 (b}", "may hide moves"},
		{"11-15Black, in 1946, resigned", "1. 11-15 {Black, in 1946, resigned}", "1:6: \"Black, in 1946"},
		{"11-15 (a 3-move ballot) 22-18 [or 9-13]", "1. 11-15 {a 3-move ballot} 1... 22-18 {[or 9-13]}", "kept as a comment"},
		{"11-15 * {after}\n{more}\n[Round \"2\"] *", `1. 11-15 {after more} | [Round "2"]`, ""},
		{"11-15 * {after}\n{before} 9-13", "1. 11-15 {after} | {before} 1. 9-13", ""},
	}.check(t)
}

func TestVariations(t *testing.T) {
	cases{
		{"11-15 (9-14 1-0) (9-13 (10-14)) 22-18", "1. 11-15 (1. 9-14) (1. 9-13 (1. 10-14)) 1... 22-18", ""},
		{"11-15 (22-17 8-11) 22-18", "1. 11-15 22-18 (1... 22-17 2. 8-11)", ""},
		{`[Round "1"] (9-14) 11-15`, `[Round "1"] 1. 11-15 (1. 9-14)`, ""},
		{`[Round "1"] (9-14)`, `[Round "1"]`, "no move for it to replace"},
		{"11-15 (1-5) 22-18", "1. 11-15 22-18", "1:8: the variation was left out, because 1-5 is illegal"},
		{"11-15 (9-14 22-l8 {x} 5-9) 22-18", "1. 11-15 (1. 9-14) 1... 22-18", "the variation stops here"},
		{"11-15 (9-14 22-17 22-18 15x22 25x18", "1. 11-15 (1. 9-14 22-17) 1... 22-18 2. 15x22 25x18", `taken to end after "22-17"`},
		{"11-15 (9-14 22-17 *\n\n1. 9-13", "1. 11-15 (1. 9-14 22-17) | 1. 9-13", "1:7: the variation is not closed"},
	}.check(t)
}

func TestTags(t *testing.T) {
	cases{
		{`[ event  "The "Friday" club" ][site "C:\games\"]`, `[Event "The \"Friday\" club"] [Site "C:\\games\\ "]`, ""},
		{"[Event “A”]\n[Site B]\n[Black \"C]\n[White \"D\"\n[my-tag 'E']", `[Event "A"] [Site "B"] [Black "C"] [White "D"] [My_tag "E"]`, ""},
		{"[Black \"Zo\xeb\"] 11\x9615", "[Black \"Zo\ufffd\"] 1. 11-15", "1:11: some letters could not be read"},
		{`[Result "0-2"] *`, `[Result "0-1"]`, ""},
		{"11-15 1-1 11-15 ½–½ 11-15 1/2\n", strings.Repeat(` | [Result "1/2-1/2"] 1. 11-15`, 3)[3:], ""},
		{`[Result "*"] 1. 2-0`, `[Result "1-0"]`, ""},
		{`[Result "1-0"] 0-1`, `[Result "1-0"]`, "but the Result tag says"},
		{`[FEN ""][GameType "21,B,8,8,N1,0"] 11-15`, "1. 11-15", ""},
		{`[FEN "?:W18:B1:H0:F1"] 18-14`, `[FEN "W:W18:B1"] 1... 18-14`, ""},
		{`[FEN "?:W18:B1"]`, `[FEN "B:W18:B1"]`, "whose turn"},
		{`/FEN "B:W18:B1"/ 1-5`, `[FEN "B:W18:B1"] 1. 1-5`, ""},
		{`[FEN "W::."]`, "fault", "has no pieces"},
	}.check(t)
}

func TestWhereGamesEnd(t *testing.T) {
	const one, two = `[FEN "B:W18:B1"]`, `[FEN "B:W18:B2"]`
	cases{
		{" \n", "", ""},
		{"Dear Sam,\nsee you on Friday", "fault", "there is no game here"},
		{"[\x00E\x00v\x00", "fault", "not plain text"},
		{`[Round "1"] 11-15 [Round "2"] 9-13`, `[Round "1"] 1. 11-15 | [Round "2"] 1. 9-13`, ""},
		{"1. 11-15\n\n1. 9-13", "1. 11-15 | 1. 9-13", ""},
		{"11-15 *\nRounds 2-6\n\ufeff[Round \"2\"]", `1. 11-15 | [Round "2"]`, ""},
		{"[Round \"1\"]\n[Round \"2\"]\n\n[Site \"A\"]", `[Round "1"] [Round "2"] [Site "A"]`, ""},
		{"[Round \"1\"]\n\n[Site \"A\"]\n[Round \"2\"]", `[Round "1"] | [Site "A"] [Round "2"]`, ""},
		{`[Round "1"]` + one + `[Round "2"]` + two + one + one, `[Round "1"] ` + one + ` | [Round "2"] ` + two + " | " + one, ""},
		{"11-15 {open\n[Round \"2\"] 9-13 {shut}", `fault | [Round "2"] 1. 9-13 {shut}`, "1:7: the comment is not closed"},
		{"11-15 {see\n[Round \"2\"]}", `1. 11-15 {see [Round "2"]}`, ""},
	}.check(t)
}

func TestOtherGamesAreNamed(t *testing.T) {
	cases{
		{`[GameType "25,W,8,8,A0,0"] c3-d4`, "fault", "this is Russian draughts"},
		{`[GameType "99"]`, "fault", `a game of type "99"`},
		{"1. 32-28 19-23", "fault", "looks like international draughts"},
		{`[FEN "W:W31-50:B1-20"]`, "fault", "looks like international draughts"},
		{`[Variant "Russian"] c3-d4`, "fault", `the variant "Russian"`},
		{"1. c3-d4 d6-c5 2. b2-c3 c7-d6 3. c3-b4 b6-a5 4. d4xb6 a5xc7", "fault", "White moves first"},
		{"1. 21-18 10-14", "fault", "White moves first"},
		{`[Event "A"] 1. e4 e5`, "fault", `"e4" is not a move`},
	}.check(t)
}

func TestAmbiguousCaptures(t *testing.T) {
	const fork = `[FEN "B:W6,7,14,15,32:B2,4"] `
	cases{
		{fork + "2x18 32-28 4-8 14-10", fork + "1. 2x11x18 32-28 2. 4-8 14-10", ""},
		{fork + "2x18 32-28 4-8 15-10", fork + "1. 2x9x18 32-28 2. 4-8 15-10", ""},
		{fork + "2x18 32-28 1-5", "fault", "1-5 is illegal"},
		{fork + "2x18 32-28", "fault", "2x18 is ambiguous"},
	}.check(t)
}

func TestPlayGoesOnPastTheFortyMoveRule(t *testing.T) {
	entry := read(t, `[FEN "B:WK32:BK1"]`+strings.Repeat(" 1-5 32-28 5-1 28-32", 600))[0]
	if len(entry.Game.Plies) != 2400 {
		t.Fatalf("got %d plies and fault %v", len(entry.Game.Plies), entry.Fault)
	}
	checkReadsBack(t, entry.Game)
}

func TestLimits(t *testing.T) {
	for limit, file := range map[string]func(over int) string{
		"20 MB":        func(over int) string { return "%" + strings.Repeat(" ", pdn.MaxBytes-1+over) },
		"50,000 games": func(over int) string { return strings.Repeat("9-13 * ", 50_000+over) },
		"64 deep": func(over int) string {
			return "9-13" + strings.Repeat(" (9-13", 64+over) + strings.Repeat(")", 64+over)
		},
	} {
		if _, err := pdn.Read([]byte(file(0))); err != nil {
			t.Errorf("at %s: %v", limit, err)
		}
		if _, err := pdn.Read([]byte(file(1))); err == nil || !strings.Contains(err.Error(), limit) {
			t.Errorf("over %s: got %v", limit, err)
		}
	}
}

func TestReadingCanStopAndStartAgain(t *testing.T) {
	entries, err := pdn.Read([]byte("9-13 * 9-14 *"))
	if err != nil {
		t.Fatal(err)
	}
	for range entries {
		break
	}
	if got := outline(slices.Collect(entries)); got != "1. 9-13 | 1. 9-14" {
		t.Errorf("got %s", got)
	}
}

// BenchmarkRepeats reads files that are one awkward piece over and over. Each rate should hold as the size grows.
func BenchmarkRepeats(b *testing.B) {
	for _, piece := range []string{
		"{", "{{}", "{a}", "[", `[a "`, `[a "b"]`, "[a b", "/fen", "9-", "9 ", "a ", "!", "$1", ";", " ", "(9-13)", "(1-5)",
		"(a)", "\n(a) b.", ". (a)", "a.\n", "drawn. ", "drawn.\na", "B:W1 ", "B:W18:B1   \n", "Red: a ", "\n\nRed: a", "1.", "9x18 18x9 ",
		"\nNotes", "* c3-d4 d6-e5 {aaaa}", "* a: 9-13 {a} ",
		"{\n[a \"b\"]9-13      ", "*9-13 1-5       ", "(9-13 1-5\n[a \"b\"]9-13 ",
	} {
		for _, size := range []int{50_000, 500_000} {
			file := "9-13 " + strings.Repeat(piece, size/len(piece))
			b.Run(fmt.Sprintf("%q/%d", piece, size), func(b *testing.B) {
				b.SetBytes(int64(len(file)))
				for b.Loop() {
					read(b, file)
				}
			})
		}
	}
}

func TestABlankLinePartsGamesThatHaveNoTags(t *testing.T) {
	const two = "1. 11-15 23-19 | 1. 9-13 22-18"
	cases{
		{"11-15 23-19\n\n9-13 22-18", two, ""},
		{"Game 1\n11-15 23-19\n\nGame 2\n9-13 22-18", two, ""},
		{"Round one\n1. 11-15 23-19\n\nRound two\n1. 9-13 22-18", two, ""},
		{"11-15 23-19\n\n{Edinburgh} 9-13", "1. 11-15 23-19 | {Edinburgh} 1. 9-13", ""},
		{"1. 11-15 23-19\n\n2. 9-13 22-18", "1. 11-15 23-19 2. 9-13 22-18", ""},
		{"11-15 23-19\n\n8-11 22-17", "1. 11-15 23-19 2. 8-11 22-17", ""},
	}.check(t)
}

func TestAnEntrySaysWhetherAResultEndedItsText(t *testing.T) {
	for text, want := range map[string][]bool{
		"1. 11-15 23-19 1-0":                    {true},
		"1. 11-15 23-19 2-0":                    {true},
		"1. 11-15 23-19 1/2-1/2 {agreed}":       {true},
		"1. 11-15 23-19 *":                      {true},
		"1. 11-15 23-19 Black wins.":            {true},
		"1. 11-15 11-15 0-1":                    {true},
		"[Event \"No moves\"] *":                {true},
		"1. 11-15 23-19":                        {false},
		"[Result \"1-0\"] 1. 11-15 23-19":       {false},
		"1. 11-15 (1. 9-13 1-0) 23-19":          {false},
		"1. 11-15 23-19 {never closed 1-0":      {false},
		"1. 11-15 drawn. 23-19":                 {false},
		"no game":                               {false},
		"1. 11-15 1-0\n\n[Event \"B\"] 1. 9-13": {true, false},
	} {
		entries, err := pdn.Read([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		var got []bool
		for entry := range entries {
			got = append(got, entry.Terminated)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}
