package line_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine/line"
)

func rows(t *testing.T, name string) [][]string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	var rows [][]string
	for row := range strings.Lines(string(text)) {
		rows = append(rows, strings.Fields(row))
	}
	return rows[1:]
}

func analyse(t rapid.TB, p line.Position, limits line.Limits) line.Analysis {
	t.Helper()
	a, err := line.Analyse(context.Background(), p, limits)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestReferenceValues(t *testing.T) {
	for _, row := range rows(t, "line-values.tsv") {
		p := parse(t, row[0], line.Compulsory)
		if winner, err := line.Winner(t.Context(), p, line.Limits{}); err != nil || winner.String() != row[1] {
			t.Errorf("%v: got %v, %v, want %s", p, winner, err, row[1])
		}
		if got := analyse(t, p, line.Limits{}).Value; got.Winner.String() != row[1] || strconv.Itoa(got.Plies) != row[2] {
			t.Errorf("%v: got %+v, want %v", p, got, row[1:])
		}
	}
}

func TestReferencePlacements(t *testing.T) {
	for i, row := range rows(t, "line-negotiated.tsv") {
		var got []line.Square
		for _, entry := range analyse(t, negotiate(t, i+1, line.Compulsory), line.Limits{}).Moves {
			if entry.Value.Known && entry.Value.Winner == line.Dimes {
				got = append(got, entry.Move.Path()...)
			}
		}
		slices.Sort(got)
		if fmt.Sprint(got) != fmt.Sprint(row[1:]) {
			t.Errorf("%s squares: got %v, want %v", row[0], got, row[1:])
		}
	}
}

func TestTheBestLineEndsAsPromised(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyPosition(t, 14)
		a := analyse(t, p, line.Limits{})
		if len(a.Moves) != len(p.Moves()) || len(a.Moves) > 0 && a.Moves[0].Value != a.Value {
			t.Fatalf("%v is worth %+v, but its moves are %+v", p, a.Value, a.Moves)
		}
		for _, m := range a.Line {
			if !slices.Contains(p.Moves(), m) {
				t.Fatalf("%v is illegal in %v", m, p)
			}
			p = p.Play(m)
		}
		if end := p.Outcome(); !end.Over || end.Winner != a.Value.Winner || len(a.Line) != a.Value.Plies {
			t.Fatalf("%v ends in %+v, but the value is %+v", a.Line, end, a.Value)
		}
	})
}

func TestZugzwang(t *testing.T) {
	for setup, want := range map[string]line.Verdict{
		"1-1-1": line.Yes, "4-1-4": line.Yes, "2-1-2": line.No, "1-1-3": line.No, "DP": line.No,
	} {
		if got := analyse(t, parse(t, setup, line.Compulsory), line.Limits{}).Zugzwang; got != want {
			t.Errorf("%s: got %v, want %v", setup, got, want)
		}
	}
}

func TestAnalysisShrinksToWhatIsProved(t *testing.T) {
	p := parse(t, "7-1-7", line.Compulsory)
	full := analyse(t, p, line.Limits{})
	seen := map[line.Value]bool{}
	for memory := int64(64); memory < 1<<22; memory += memory / 2 {
		a := analyse(t, p, line.Limits{Memory: memory})
		seen[a.Value] = true
		if a.Zugzwang != line.Unknown && a.Zugzwang != full.Zugzwang || a.Value.Timed && len(a.Line) != a.Value.Plies {
			t.Errorf("%d bytes: got %+v", memory, a)
		}
	}
	if len(seen) != 3 || !seen[line.Value{}] || !seen[line.Value{Known: true, Winner: line.Dimes}] || !seen[full.Value] {
		t.Errorf("got the values %+v, want the unknown, the winner alone and the full one", seen)
	}
}

const hopeless = "DD__D___P_PP_DD_D___PP__P_D_DD____P_P_DD___P__PP"

func TestPastItsLimitTheSolverSaysSo(t *testing.T) {
	_, err := line.Winner(t.Context(), parse(t, hopeless, line.Optional), line.Limits{Memory: 1 << 20})
	if !errors.Is(err, line.ErrTooBig) {
		t.Errorf("got %v", err)
	}
}

func TestCancellingFromProgress(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var reports []line.Progress
	limits := line.Limits{Progress: func(p line.Progress) { reports = append(reports, p); cancel() }}
	p := parse(t, hopeless, line.Optional)
	if _, err := line.Analyse(ctx, p, limits); !errors.Is(err, context.Canceled) || len(reports) != 1 || reports[0].Memory == 0 {
		t.Errorf("got %v after %+v", err, reports)
	}
	if _, err := line.Choose(ctx, p, line.Hard, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("choosing: got %v", err)
	}
}
