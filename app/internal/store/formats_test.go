package store

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/notes"
	"doublecorner/app/internal/outbox"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/saved"
	"doublecorner/app/internal/session"
	"doublecorner/app/internal/settings"
	"doublecorner/app/internal/store/storetest"
)

// fixtures is a tab on what a release left on a device. The files in testdata are never edited.
type fixtures struct {
	*tab
	t       *testing.T
	storage *storetest.Memory
	// data is each document's, as the release wrote it.
	data map[string]string
}

func dataOf(text string) string {
	var stored document[json.RawMessage]
	_ = json.Unmarshal([]byte(text), &stored)
	return string(stored.Data)
}

func openFixtures(t *testing.T, format string, keys ...string) fixtures {
	t.Helper()
	f := fixtures{t: t, storage: storetest.New(), data: map[string]string{}}
	for _, key := range keys {
		text, err := os.ReadFile("testdata/" + format + "/" + key + ".json")
		if err != nil {
			t.Fatal(err)
		}
		f.storage.Texts[key], f.data[key] = strings.TrimSpace(string(text)), dataOf(string(text))
	}
	f.tab = newTab(f.storage)
	return f
}

// wantUnchanged checks documents that have been saved again.
func (f fixtures) wantUnchanged() {
	f.t.Helper()
	for key, data := range f.data {
		if got := dataOf(f.storage.Texts[key]); got != data {
			f.t.Errorf("%s was\n%s\nand was saved again as\n%s", key, data, got)
		}
	}
	if f.notices != nil || f.Failure() != nil {
		f.t.Errorf("the notices are %q, and the failure %v", f.notices, f.Failure())
	}
}

func TestEveryFormatOfTheGamesOpensWhole(t *testing.T) {
	for format, positions := range map[string]map[game.Kind]string{
		"v1": {game.Checkers: "B:W17,21,22,23,24,26,27,28,29,30,31,32:B1,2,3,4,6,7,8,9,10,11,12,13", game.Line: "D____P"},
		"v2": {game.Checkers: "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,10,11,12,14", game.Line: "DDD_DPPPP"},
	} {
		f := openFixtures(t, format, "settings", "checkers", "line")
		own := settings.Open(NewFile[settings.Settings](f.Store, "settings"))
		sessions := session.NewSessions(silence{}, own, func(kind game.Kind) saved.Value[session.State] {
			return NewFile[session.State](f.Store, string(kind))
		}, nil)
		first := own.Get().Game
		for kind, want := range positions {
			sessions.Show(kind)
			sessions.Current().Game.Continue()
			if got := sessions.Current().Game.View().Board.Position; got != want {
				t.Errorf("%s of %s opened at %s", kind, format, got)
			}
			sessions.Current().Flip()
			sessions.Current().Flip()
		}
		sessions.Show(first)
		f.wantUnchanged()
	}
}

// silence is a computer that never moves.
type silence struct{ session.Computer }

func (silence) Reply(computer.Question, func(computer.Choice, error)) job.Cancel { return func() {} }

func (f fixtures) analysisBoard() *notes.Editor {
	return notes.NewEditor(nil, NewFile[notes.State](f.Store, "analysis"), NewFile[notes.Cursor](f.Store, "analysis-cursor"))
}

func TestEveryFormatOfTheAnalysisBoardOpensWhole(t *testing.T) {
	const singleCorner = "B:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15"
	for moves, f := range map[string]fixtures{
		"1. 11-15 23-19 (1... 22-18! {Single Corner}) *": openFixtures(t, "v1", "analysis"),
		"1. 11-15 {Old Faithful} 1... 23-19 *":           openFixtures(t, "v2", "analysis", "analysis-cursor"),
	} {
		for range 2 {
			board := f.analysisBoard()
			view := board.View()
			if board.Position().String() != singleCorner || !strings.Contains(board.Game().String(), moves) || !view.InLibrary ||
				view.Board.Near != game.Second || view.EngineOn || f.notices != nil {
				t.Errorf("it opened at %v, with the notices %q, as\n%v", board.Position(), f.notices, board.Game())
			}
			board.Face(game.Second)
		}
	}
}

func TestEveryFormatOfProgressOpensWhole(t *testing.T) {
	for format, day := range map[string]puzzle.Day{"v1": 20814, "v2": 20815} {
		f := openFixtures(t, format, "progress")
		learnt := progress.NewStore(NewFile[progress.Progress](f.Store, "progress"), puzzle.Today)
		learnt.Restore(progress.Progress{})
		if got := learnt.Progress(); len(got.Due(day)) != 1 {
			t.Errorf("%s opened as %+v", format, got)
		}
		f.wantUnchanged()
	}
}

func TestADamagedPuzzleCardCostsNoOtherProgress(t *testing.T) {
	for sound, damaged := range map[string]string{`"17-14"`: `"17-1"`, `"streak":1`: `"streak":9`, `["17-14","9x18","22x15x8"]`: `7`} {
		f := openFixtures(t, "v1", "progress")
		text := strings.Replace(f.storage.Texts["progress"], sound, damaged, 1)
		f.storage.Texts["progress"] = text
		for range 2 {
			got := progress.NewStore(NewFile[progress.Progress](f.Store, "progress"), puzzle.Today).Read()
			if got.Rating != 655 || len(got.Lessons) != 1 || len(got.Cards) != 1 {
				t.Errorf("with %s it opened as %+v", damaged, got)
			}
		}
		if f.Unopened()["progress.aside.1"] != text || !f.wasTold("the rest is in use") {
			t.Errorf("with %s the notices are %q, and storage holds %v", damaged, f.notices, f.storage.Texts)
		}
	}
}

func TestFormat1OfTheLadderOpensWhole(t *testing.T) {
	f := openFixtures(t, "v1", "ladder")
	s := session.Open(session.Config{Kind: game.Checkers, Saved: NewFile[session.State](f.Store, "ladder"), Seeds: func() computer.Seed { return 0 }})
	s.Flip()
	s.Flip()
	if s.Game.View().Rung != 8 || s.Rung() != 6 {
		t.Errorf("it opened as %+v", s.State())
	}
	f.wantUnchanged()
}

func TestEveryFormatOfUnfiledGamesReachesTheLibraryWhole(t *testing.T) {
	for format, parts := range map[string][]string{
		"v1": {`"id":"5d8294324e3625c8"`, "Edinburgh", `"moves":["4-5"]`, "1. 11-15 23-19 *"},
		"v2": {"Old Faithful", `"rung":5`, "1. 9-14 *"},
	} {
		f, sent := openFixtures(t, format, "unfiled"), ""
		client := archive.Client{Keep: func(changes []archive.Change, _ func(archive.Nothing, error)) job.Cancel {
			sent = string(encode(changes))
			return nil
		}}
		outbox.New(client, NewFile[outbox.Changes](f.Store, "unfiled")).Send()
		for _, part := range parts {
			if !strings.Contains(sent, part) || f.notices != nil {
				t.Errorf("%s: want %s in %s, and none of the notices %q", format, part, sent, f.notices)
			}
		}
	}
}
