package pdn_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

const (
	roundOne, roundTwo = `[Round "1"]`, `[Round "2"]`
	// afterTwo is the position after 11-15 23-19.
	afterTwo = "B:W19,21,22,24-32:B1-10,12,15"
)

func TestAPositionThatIllustratesAGameIsAComment(t *testing.T) {
	const kept, shown = "position among the moves", "1. 11-15 23-19 {" + afterTwo + "}"
	const problem = `[FEN "B:W18:B1"]`
	cases{
		{roundOne + "11-15 23-19 *\nFinal position: " + afterTwo + "\n\n" + roundTwo + "9-13", roundOne + " " + shown + " | " + roundTwo + " 1. 9-13", kept},
		{roundOne + "11-15 23-19 *\nB:W18:B1\n" + roundTwo + "9-13", roundOne + " 1. 11-15 23-19 {B:W18:B1} | " + roundTwo + " 1. 9-13", kept},
		{"11-15 23-19 *\nFinal position:\n" + afterTwo + "\n\n1. 9-13 22-18", shown + " | 1. 9-13 22-18", kept},
		{"11-15 23-19 *\nFinal position: " + afterTwo + ", and 8-11 is next", shown, kept},
		{"11-15 23-19 *\n" + afterTwo + "\n\n11-16 22-18", shown + " | 1. 11-16 22-18", kept},
		{"11-15 23-19\n\n" + afterTwo + "\n\n9-14 22-17", shown + " 2. 9-14 22-17", kept},
		{"1. 11-15 23-19\nB:W18:B1\n2. 8-11", "1. 11-15 23-19 {B:W18:B1} 2. 8-11", kept},
		{roundOne + "11-15 23-19\n\nB:W18:B1\n8-11", roundOne + " 1. 11-15 23-19 {B:W18:B1} 2. 8-11", kept},
		{problem + "\nB:W18:B1\n1. 1-5", problem + " {B:W18:B1} 1. 1-5", kept},
		{problem + "\nW:W18:B5\n1. 1-5", problem + " {W:W18:B5} 1. 1-5", kept},
		{roundOne + "\nB:W18:B1\n1. 11-15", roundOne + " {B:W18:B1} 1. 11-15", kept},
	}.check(t)
}

func TestAPositionStartsOnlyItsOwnGame(t *testing.T) {
	const problem = `[FEN "B:W18:B1"]`
	cases{
		{"B:W18:B1\n" + roundOne + "\n1. 11-15", problem + " | " + roundOne + " 1. 11-15", ""},
		{roundOne + "\nB:W18:B1\n1-5", roundOne + " " + problem + " 1. 1-5", ""},
		{roundOne + "9-13 *\nB:W18:B1\n1-5", roundOne + " 1. 9-13 | " + problem + " 1. 1-5", ""},
		{"9-13 *\nB:W18:B1", "1. 9-13 | " + problem, ""},
		{"9-13 *\nB:W18:B1\n11-15", "1. 9-13 | fault", "11-15 is illegal"},
	}.check(t)
}

func TestANoteEndsWherePlayGoesOn(t *testing.T) {
	const named, kept = "1. 11-15 23-19 {A - the Old Fourteenth} 2. 8-11 22-17", "kept as a comment"
	cases{
		{"1. 11-15 23-19\n\nA - the Old Fourteenth\n2. 8-11 22-17", named, kept},
		{"1. 11-15 23-19\n\nA - the Old Fourteenth 2. 8-11 22-17", named, kept},
		{"11-15 23-19\n\nA - the Old Fourteenth\n8-11 22-17", named, kept},
		{roundOne + "11-15 23-19\n\nA - a quiet line\n9-14 22-17", roundOne + " 1. 11-15 23-19 {A - a quiet line} 2. 9-14 22-17", kept},
		{"11-15 23-19\n\nA-grade play by both: 8-11 22-17", "1. 11-15 23-19 {A-grade play by both:} 2. 8-11 22-17", kept},
		{"1. 11-15\n\nA - not 9-14\n1... 23-19", "1. 11-15 {A - not 9-14} 1... 23-19", kept},
		{"1. 11-15 23-19 (2)\n2. 8-11 is usual\n2... 22-17", "1. 11-15 23-19 {2} 2. 8-11 {is usual} 2... 22-17", "refers to no note"},
		{"1. 11-15 23-19 (a)\n(a) Or 22-18.\n2. 8-11 22-17", "1. 11-15 23-19 {Or 22-18.} 2. 8-11 22-17", "kept as comments"},
		{"1. 11-15 23-19 (a) *\n(a) Next comes\n2. 8-11 22-17", "1. 11-15 23-19 {Next comes 2. 8-11 22-17}", "kept as comments"},
		{"1. 11-15 (1) 23-19 (2)\n1. Best.\n2. 22-18 is bolder.", "1. 11-15 {Best.} 1... 23-19 {22-18 is bolder.}", "kept as comments"},
	}.check(t)
}

func TestWordsAboutASideAreNotAHeader(t *testing.T) {
	const advice, kept = "White: should now play carefully", "kept as a comment"
	cases{
		{"1. 11-15 23-19\n\n" + advice + "\n2. 9-14 22-17", "1. 11-15 23-19 {" + advice + "} 2. 9-14 22-17", kept},
		{"11-15 23-19\n\n" + advice + "\n8-11 22-17", "1. 11-15 23-19 {" + advice + "} 2. 8-11 22-17", kept},
		{"1. 11-15\n\n" + advice + "\n1. ... 23-19", "1. 11-15 {" + advice + "} 1... 23-19", kept},
		{roundOne + "11-15 23-19\n\n" + advice + "\n9-14 22-17", roundOne + " 1. 11-15 23-19 {" + advice + "} 2. 9-14 22-17", kept},
		{"11-15 23-19\n\nWhite: Bob\nDate: 12-03-2026\n9-14 22-17", `1. 11-15 23-19 | [White "Bob"] [Date "12-03-2026"] 1. 9-14 22-17`, ""},
		{"11-15\n\nBlack: 2\nWhite: 18\n18-14", `1. 11-15 | [FEN "W:W18:B2"] 1... 18-14`, ""},
	}.check(t)
}

func TestClockTimesAreNotMoves(t *testing.T) {
	const kept = "kept as a comment"
	cases{
		{"1. 11-15 1.05 23-19 1.06 2. 8-11", "1. 11-15 {1.05} 1... 23-19 {1.06} 2. 8-11", kept},
		{"11-15 23-19 10.14 22.17", "1. 11-15 23-19 {10.14 22.17}", kept},
		{"11-15 23-19\n10.14\n8-11", "1. 11-15 23-19 {10.14} 2. 8-11", kept},
		{"10.15 am\n\n1. 11-15", "1. 11-15", ""},
		{"10.15\n\n1. 11-15", "1. 11-15", ""},
		{roundOne + "\n10.15\n" + `[Black "A"] 11-15`, roundOne + ` [Black "A"] {10.15} 1. 11-15`, kept},
		{"11-15 *\nTimes: 1.05 1.06\n10.15 11.15\n" + roundTwo + "9-13", "1. 11-15 | " + roundTwo + " 1. 9-13", ""},
		{"11.15 23.19\n10.15 am\n8.11", "1. 11-15 23-19 {10.15 am} 2. 8-11", kept},
		{"11-15 23-19\n\n10.15 21.17", "1. 11-15 23-19 | 1. 10-15 21-17", ""},
		{"B:W18:B1 1.5", `[FEN "B:W18:B1"] 1. 1-5`, ""},
	}.check(t)
}

// writeWithAsides writes a random game with numbered moves, and with text on lines between them that is not play.
func writeWithAsides(t *rapid.T, file *strings.Builder) (moves []rules.Move) {
	position := rules.Start()
	file.WriteString(rapid.SampledFrom([]string{"", roundOne + "\n"}).Draw(t, "tags"))
	for ply := range rapid.IntRange(1, 20).Draw(t, "plies") {
		if len(position.Moves()) == 0 {
			break
		}
		move := rapid.SampledFrom(position.Moves()).Draw(t, "move")
		moves, position = append(moves, move), position.Play(move)
		gap := rapid.SampledFrom([]string{"\n", "\n\n"})
		aside := rapid.SampledFrom([]string{
			"", "", position.String(), "Diagram: " + position.String(), "A - the Old Fourteenth", "A-grade play", "Notes",
			"White: should now play carefully", "1.05", "10.15 am", "10.14", fmt.Sprintf("(%d)", ply/2+2),
		}).Draw(t, "aside")
		fmt.Fprintf(file, "%d%s %v%s%s%s", ply/2+1, [...]string{".", "..."}[ply%2], move, gap.Draw(t, "gap"), aside, gap.Draw(t, "gap"))
	}
	file.WriteString("\n\n*\n" + rapid.SampledFrom([]string{"", "Final position: " + position.String(), "10.15"}).Draw(t, "ending") + "\n\n")
	return moves
}

func TestAsidesChangeNoGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var file strings.Builder
		games := [][]rules.Move{writeWithAsides(t, &file), writeWithAsides(t, &file)}
		entries, err := pdn.Read([]byte(file.String()))
		if err != nil {
			t.Fatal(err)
		}
		got := slices.Collect(entries)
		if !slices.EqualFunc(got, games, func(e pdn.Entry, moves []rules.Move) bool {
			return e.Game.Start == rules.Start() && slices.EqualFunc(e.Game.Plies, moves, func(p pdn.Ply, m rules.Move) bool { return p.Move == m })
		}) {
			t.Fatalf("FILE\n%sread as %s\nwant %v", &file, outline(got), games)
		}
	})
}
