package puzzle

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/sealed"
	"doublecorner/engine/internal/tactic"
	"doublecorner/engine/rules"
)

func lineOf(t *testing.T, fen, moves string) tactic.Line {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	line := tactic.Line{Start: board.Position(p)}
	for text := range strings.FieldsSeq(moves) {
		m, err := rules.Position(line.End()).ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		line.Moves = append(line.Moves, board.Move(m))
	}
	return line
}

func TestThemesAreFoundByRule(t *testing.T) {
	for _, c := range [][3]string{
		{"W:W17,22,25:B9,11,12", "17-14 9x18 22x15x8", "[two for one]"},
		{"W:W16,19,26,28,31:B9,10,17,20,21", "19-15 10x19 26-23 19x26 31x22x13x6", "[three for two]"},
		{"B:W9,15,16,23,29:B2,3,8,14", "8-11 15x8 3x12x19x26", "[big shot]"},
		{"W:WK14,K24:BK16,K23", "24-19 16-11 19x26", "[breeches ending]"},
		{"B:W17,19,21,22,23,24:B6,10,12,14,15,16", "16-20 17-13 20x27", "[trapping a piece]"},
		{"W:W13,17,20,27,30,32:B2,3,5,6,15,22", "30-26 22x31 32-28 31x24 28x19x10x1", "[three for two in-and-out]"},
	} {
		if got := fmt.Sprint(ThemesOf(lineOf(t, c[0], c[1]))); got != c[2] {
			t.Errorf("%s %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestALongerWinOnAFullerBoardIsGradedHigher(t *testing.T) {
	first := RatingOf(lineOf(t, "W:W17,22,25:B9,11,12", "17-14 9x18 22x15x8"))
	hard := RatingOf(lineOf(t, "B:W18,20,21,25,26,27,28,29,30,31:B1,2,3,4,5,8,9,11,12,24", "3-7 28x19 11-16 20x11 7x16x23x32"))
	if first.Grade() != 0 || hard.Grade() != Grades-1 {
		t.Errorf("the ratings are %d and %d", first, hard)
	}
}

func TestImagesOfKingsPlayAlike(t *testing.T) {
	p := lineOf(t, "W:WK14,K24,K9:BK16,K3", "").Start
	images := Images(p)
	for i, image := range images {
		if board.Perft(image, 6) != board.Perft(p, 6) || i > 0 && image == images[0] {
			t.Errorf("%v is no image of %v", rules.Position(image), rules.Position(p))
		}
	}
	if len(images) != 4 || len(Images(board.Start())) != 1 {
		t.Errorf("there are %d images", len(images))
	}
}

func TestAnyLinesReadBackAndNoneFromACutFile(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var lines []tactic.Line
		for p := board.Start(); p.CanMove() && len(lines) < 20; p = lines[len(lines)-1].End() {
			line := tactic.Line{Start: p}
			for range rapid.IntRange(1, 5).Draw(t, "plies") {
				if line.End().CanMove() {
					line.Moves = append(line.Moves, rapid.SampledFrom(line.End().Moves(new(board.List))).Draw(t, "move"))
				}
			}
			lines = append(lines, line)
		}
		files := fstest.MapFS{File: {Data: Encode(lines)}}
		if got, err := Load(files); err != nil || !reflect.DeepEqual(got, lines) {
			t.Fatalf("got %v, %v", got, err)
		}
		content, _ := sealed.Open(files, File, format)
		if _, err := Load(fstest.MapFS{File: {Data: sealed.Seal(format, content[:len(content)-1])}}); err == nil {
			t.Fatal("a cut file was read")
		}
	})
}
