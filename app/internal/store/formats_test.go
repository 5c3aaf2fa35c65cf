package store

import (
	"maps"
	"os"
	"strings"
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// The files in testdata are what a release left on a device. They are never edited.
func TestFormat1OpensWhole(t *testing.T) {
	storage := &memory{texts: map[string]string{}}
	for _, key := range []string{"settings", "checkers", "line"} {
		text, err := os.ReadFile("testdata/v1/" + key + ".json")
		if err != nil {
			t.Fatal(err)
		}
		storage.texts[key] = strings.TrimSpace(string(text))
	}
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
