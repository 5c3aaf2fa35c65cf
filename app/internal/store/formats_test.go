package store

import (
	"maps"
	"os"
	"strings"
	"testing"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/library"
	"doublecorner/app/internal/play"
)

// The files in testdata are what a release left on a device. They are never edited.
func format1(t *testing.T, keys ...string) *memory {
	t.Helper()
	storage := &memory{texts: map[string]string{}}
	for _, key := range keys {
		text, err := os.ReadFile("testdata/v1/" + key + ".json")
		if err != nil {
			t.Fatal(err)
		}
		storage.texts[key] = strings.TrimSpace(string(text))
	}
	return storage
}

func TestFormat1OpensWhole(t *testing.T) {
	storage := format1(t, "settings", "checkers", "line")
	saved := maps.Clone(storage.texts)
	club := play.OpenClub(nil, NewFile[play.Settings](storage, "settings", storage.report), func(kind game.Kind) play.Saver[play.State] {
		return NewFile[play.State](storage, string(kind), storage.report)
	})
	for _, want := range []struct {
		kind     game.Kind
		position string
	}{
		{game.Checkers, "B:W17,21,22,23,24,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,10,11,12,13"},
		{game.Line, "D____P"},
	} {
		club.Show(want.kind)
		if got := club.Table().View().Board.Position; got != want.position {
			t.Errorf("%s opened at %s", want.kind, got)
		}
		club.Table().Flip()
		club.Table().Flip()
	}
	if !maps.Equal(storage.texts, saved) || storage.reports != nil {
		t.Errorf("saved again, it is\n%v\nwith the reports %q", storage.texts, storage.reports)
	}
}

func TestFormat1OfTheAnalysisBoardOpensWhole(t *testing.T) {
	storage := format1(t, "analysis")
	saved := storage.texts["analysis"]
	board := analysis.New(nil, nil, NewFile[analysis.State](storage, "analysis", storage.report))
	board.Face(game.Second)
	const want = "B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15"
	if board.Position().String() != want || storage.texts["analysis"] != saved || storage.reports != nil {
		t.Errorf("it opened at %v, and was saved again as %v with the reports %q", board.Position(), storage.texts, storage.reports)
	}
}

func TestFormat1OfProgressOpensWhole(t *testing.T) {
	storage := format1(t, "progress")
	saved := storage.texts["progress"]
	journal := learn.NewJournal(NewFile[learn.Progress](storage, "progress", storage.report), learn.Today)
	journal.Restore(learn.Progress{})
	if progress := journal.Progress(); len(progress.Due(20814)) != 1 || storage.texts["progress"] != saved || storage.reports != nil {
		t.Errorf("it opened as %+v, and was saved again as %v with the reports %q", progress, storage.texts, storage.reports)
	}
}

func TestFormat1OfTheLadderOpensWhole(t *testing.T) {
	storage := format1(t, "ladder")
	saved := storage.texts["ladder"]
	table := play.Open(game.Checkers, nil, NewFile[play.State](storage, "ladder", storage.report), func() play.Seed { return 0 })
	table.Flip()
	table.Flip()
	if view := table.View(); view.Match.Rung != 8 || view.Ladder.Rung() != 6 || storage.texts["ladder"] != saved || storage.reports != nil {
		t.Errorf("it opened as %+v, and was saved again as %v with the reports %q", view.State, storage.texts, storage.reports)
	}
}

func TestFormat1OfUnfiledGamesReachesTheLibraryWhole(t *testing.T) {
	storage, filed := format1(t, "unfiled"), &memory{texts: map[string]string{}}
	clerk := library.Clerk{Keep: func(games []library.Game, _ func(library.Nothing, error)) play.Cancel {
		NewFile[[]library.Game](filed, "unfiled", filed.report).Save(games)
		return nil
	}}
	library.New(clerk, &play.Club{}, nil, NewFile[[]library.Game](storage, "unfiled", storage.report), storage.report).File()
	if !maps.Equal(filed.texts, storage.texts) || storage.reports != nil {
		t.Errorf("the library was sent %v, with the reports %q", filed.texts, storage.reports)
	}
}
