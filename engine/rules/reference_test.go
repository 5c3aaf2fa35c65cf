package rules_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/rules"
)

func readTable(t *testing.T, name string) (rows [][]string) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		rows = append(rows, strings.Split(line, "\t"))
	}
	return rows
}

func position(t *testing.T, fen string) rules.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func sortedMoves(p rules.Position) (texts []string) {
	for _, m := range p.Moves() {
		texts = append(texts, m.String())
	}
	slices.Sort(texts)
	return texts
}

func TestMovesMatchTheReference(t *testing.T) {
	for _, row := range readTable(t, "moves.tsv") {
		if got := strings.Join(sortedMoves(position(t, row[0])), " "); got != row[1] {
			t.Errorf("%s (%s): got %q, want %q", row[0], row[2], got, row[1])
		}
	}
}

func TestPerftMatchesTheReference(t *testing.T) {
	for _, row := range readTable(t, "perft.tsv") {
		depth, err := strconv.Atoi(row[1])
		if err != nil {
			t.Fatal(err)
		}
		got := board.Perft(board.Position(position(t, row[0])), depth)
		if strconv.FormatUint(got, 10) != row[2] {
			t.Errorf("%s at depth %d: got %d, want %s", row[0], depth, got, row[2])
		}
	}
}
