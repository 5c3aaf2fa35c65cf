package pdn_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestTypedFiles(t *testing.T) {
	const players, draw = `[Black "Player A"] [White "Player B"] `, `[Result "1/2-1/2"] `
	also := map[string]struct{ text, remark string }{
		"names-from-black-side.pdn":     {`[Black "player_one"] [White "player_two"] [Result "0-1"]`, "counted from Black's side"},
		"jump-split-into-hops.pdn":      {"25x18x9", "hops of one jump"},
		"notes-after-game.pdn":          {"24-19 {Most people here choose 22-18 at this point.}", "kept as comments"},
		"notes-add-a-move.pdn":          {"6-10 {A quiet choice.} 2... 17-13 3. 1-6 24-19 {Black keeps 16-20", "kept as comments"},
		"red-tag.pdn":                   {players, "Red was taken to be Black"},
		"result-against-board.pdn":      {`[Result "0-1"]`, "given as 1-0, but Black has no move left"},
		"label-eats-first-move.pdn":     {"10-15 {---A}", "refers to no note"},
		"names-and-result-in-words.pdn": {players + draw, `"drawn" was taken to mean`},
	}
	for _, row := range strings.Split(strings.TrimSuffix(string(contents(t, "testdata/typed.tsv")), "\n"), "\n")[1:] {
		cells := strings.Split(row, "\t")
		name := cells[0]
		entries := read(t, string(contents(t, "testdata/typed", name)))
		game := entries[0].Game
		if got := fmt.Sprint(len(entries), len(game.Plies), game.End()); got != "1 "+cells[1]+" "+cells[2] {
			t.Errorf("%s: got games, plies and position %s", name, got)
		}
		if got := outline(entries); !strings.Contains(got, also[name].text) {
			t.Errorf("%s: got %s, want %s in it", name, got, also[name].text)
		}
		checkRemarks(t, name, entries, also[name].remark)
		checkReadsBack(t, game)
	}
}

func TestTurnedSquareNames(t *testing.T) {
	const american, russian = "1. c3-d4 d6-e5 *\n", "1. c3-d4 d6-c5 2. b2-c3 c7-d6 3. c3-b4 b6-a5 4. d4xb6 a5xc7 *\n"
	const game = "1. 11-15 23-18"
	cases{
		{american + american, game + " | " + game, "counted from Black's side"},
		{"c3-d4 d6-e5\n\nc3-d4 d6-e5", game + " | " + game, "counted from Black's side"},
		{"f6-e5\n\ne3-d4", game, ""},
		{american + russian, "fault | fault", `add the tag [GameType "21"]`},
		{`[GameType "21"]` + american + russian, game + " | fault", "counted from Black's side"},
		{american + "1-5 *", game + " | fault", "counted from Black's side"},
		{`[GameType "21"] c3-d4 d6-e5 a1-b2`, "fault", `"a1-b2" was counted from Black's side, and 4-8 is illegal`},
		{`[P1 "A"][FEN "W:W21-32:B1-12:H0:F1"] c3-d4 (a3-b4) d6-e5`, `[Black "A"] 1. 11-15 (1. 12-16) 1... 23-18`, "P1"},
		{`[FEN "W:W21-32:B1-12"] c3-d4`, `[FEN "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"] 1... 22-18`, ""},
	}.check(t)
}

func TestFootnotes(t *testing.T) {
	const noted = "1. 11-15 {9-14 is also good.} 1... 22-18 {Bold.}"
	for _, file := range []string{
		"11-15---A, 22-18---B.\nA---9-14 is also good.\nB---Bold.",
		"11-15 A 22-18b\n\nA - 9-14 is also good.\n\nNote B: Bold.",
		"1. 11-15 (1) 22-18 (2)\n\nNotes:\n1. 9-14 is also good.\n2. Bold.",
		"11-15 [1] 22-18 [2] *\nNotes: [1] 9-14 is also good. [2] Bold.",
		"11-15 (a)\n\n(a) 9-14 is also good.\n\n22-18 (b)\n\n(b) Bold.",
		"11-15 (a) 22-18 (b)\n\na) 9-14 is also good.\n\nb) Bold.\n",
	} {
		cases{{file, noted, "kept as comments"}}.check(t)
	}
	cases{
		{"11-15 (a) 22-18\n(a) Best.\n\nBut see 9-14.", "1. 11-15 {Best. But see 9-14.} 1... 22-18", "kept as comments"},
		{"11-15 (a) 22-18 (a)\n(a) Best.", "1. 11-15 {Best.} 1... 22-18 {As in the earlier note (a).}", "kept as comments"},
		{"11-15 22-18\n\nA - 9-14 is also good", "1. 11-15 22-18 {9-14 is also good}", "no move refers to it"},
		{"11-15 *\n\nA - 9-14 22-18 is good", "1. 11-15", "was left out"},
		{"(1) 11-15 22-18\n(2) 15x22 25x18", "1. 11-15 22-18 2. 15x22 25x18", ""},
		{"11-15 22-18 and now 15x22 is forced", "1. 11-15 22-18 {and now} 2. 15x22 {is forced}", "stands among words"},
		{"11-15\n\nA. Smith v B. Jones\n9-13", "1. 11-15 | 1. 9-13", ""},
	}.check(t)
}

func TestPositionsWithNoTag(t *testing.T) {
	const one, two = `[FEN "B:W18:B1"] 1. 1-5`, `[FEN "W:W18:B2"] 1... 18-14`
	cases{
		{"No. 1: B:W18:B1 1-5\nNo. 2: FEN \"w: W 18 : B 2\"\n18-14", one + " | " + two, ""},
		{"[Round \"1\"] 9-13\n\nB:W18:B1.\n1. 1-5", `[Round "1"] 1. 9-13 | ` + one, ""},
		{"B:W18:B1\nW:W18:B2", `[FEN "B:W18:B1"] | [FEN "W:W18:B2"]`, ""},
		{"Black: 2  White: 18\n18-14", two, ""},
		{"B:W18:B33\n1-5", "fault", "the starting position is wrong"},
		{"9-13 B:W18:B1", "1. 9-13 {B:W18:B1}", "kept as a comment"},
	}.check(t)
}

func TestFullStopsInMovesAndInOtherNumbers(t *testing.T) {
	cases{
		{"1.9.14 22.18 2.5.9", "1. 9-14 22-18 2. 5-9", ""},
		{"Played 12.03.2026 at 10.15\n9-14", "1. 9-14", ""},
		{"9-14 adjourned at 10.15", "1. 9-14 {adjourned at 10.15}", "kept as a comment"},
		{"9.14 22.81", "fault", "square 81 is outside"},
	}.check(t)
}

func TestPlayersAndResultsInWords(t *testing.T) {
	cases{
		{"Red: A, White: B\n9-13 Red wins", `[Black "A"] [White "B"] [Result "1-0"] 1. 9-13 {Red wins}`, "taken to mean 1-0"},
		{"Black: A\nRed: B\n9-13 Red wins", `[Black "A"] [White "B"] [Result "0-1"] 1. 9-13 {Red wins}`, "taken to mean 0-1"},
		{"9-13 Black wins a man", "1. 9-13 {Black wins a man}", "kept as a comment"},
		{"9-13 drawn. 22-18", "1. 9-13 {drawn.} 1... 22-18", "among words"},
		{"9-13 drawn. Here 22-18 wins.", `[Result "1/2-1/2"] 1. 9-13 {drawn. Here 22-18 wins.}`, "last move"},
		{`[Result "White wins"]`, `[Result "0-1"]`, ""},
		{"Event: a title\n[Round \"1\"]", `[Round "1"]`, ""},
		{"Black: 11-15\nWhite: 22-18 15x22", "1. 11-15 {White:} 1... 22-18 2. 15x22", "kept as a comment"},
		{"9-13\n\nlost on time\n\n9-14", "1. 9-13 {lost on time} | 1. 9-14", "kept as a comment"},
		{"Round: 2\n9-13", "1. 9-13", ""},
		{"9-13\n\nWhite: I resign", "1. 9-13 {White: I resign}", "kept as a comment"},
		{"Game: 11-15\n22-18", "1. 11-15 22-18", ""},
	}.check(t)
}
