package endgame_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"doublecorner/engine/data"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/rules"
)

func shipped(t testing.TB) *endgame.Tables {
	t.Helper()
	tables, err := endgame.Load(data.Files)
	if err != nil {
		t.Fatal(err)
	}
	return tables
}

func position(t *testing.T, fen string) board.Position {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return board.Position(p)
}

// rows reads a file of testdata, less its heading.
func rows(t *testing.T, name string) []string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
}

func TestReferenceCounts(t *testing.T) {
	tables, all := shipped(t), rows(t, "ending-counts.tsv")
	if len(all) != len(endgame.Materials(4)) {
		t.Fatalf("%d rows for %d materials", len(all), len(endgame.Materials(4)))
	}
	for _, row := range all {
		var m endgame.Material
		var got, want struct{ wins, losses, draws, longest int }
		var toEnd int
		if _, err := fmt.Sscan(row, &m.Men, &m.Kings, &m.FoeMen, &m.FoeKings,
			&want.wins, &want.losses, &want.draws, &toEnd, &want.longest); err != nil {
			t.Fatal(err)
		}
		for _, p := range m.Positions(endgame.Order{0, 1, 2, 3}) {
			switch tables.Value(p) {
			case endgame.Win:
				got.wins, got.longest = got.wins+1, max(got.longest, tables.Verdict(p).Plies())
			case endgame.Loss:
				got.losses++
			case endgame.Draw:
				got.draws++
			}
		}
		if got != want {
			t.Errorf("%v: got %+v, want %+v", m, got, want)
		}
	}
}

func TestReferenceValues(t *testing.T) {
	tables := shipped(t)
	for _, row := range rows(t, "ending-values.tsv") {
		var fen, value string
		var toEnd, toReset int
		if _, err := fmt.Sscan(row, &fen, &value, &toEnd, &toReset); err != nil {
			t.Fatal(err)
		}
		if got := tables.Verdict(position(t, fen)); got.Value().String() != value || got.Plies() != toReset {
			t.Errorf("%s: got %v, want %s %d", fen, got, value, toReset)
		}
	}
}
