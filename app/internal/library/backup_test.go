package library

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

func (p *tab) playOnTheLine() {
	p.club.Show(game.Line)
	p.club.Table().SetOpponent(play.Friend)
	p.play("4-5")
	p.club.Show(game.Checkers)
}

// wellUsed has some of everything that a backup holds.
func wellUsed(t testing.TB) *tab {
	p := newDevice().open(t)
	p.club.Adjust(func(s *play.Settings) { s.Labels = play.Names })
	p.journal.Remember(learn.Mistake(game.Record{Setup: game.Checkers.Standard()}, "9-13", "11-15"))
	p.bringIn(collection)
	p.play("9-13")
	p.club.Table().Resign()
	p.annotateLatest("<b>Edinburgh</b>")
	p.playOnTheLine()
	p.club.Table().NewGame()
	p.play("11-15", "23-19")
	return p
}

func (p *tab) wantSameAs(original *tab) {
	p.t.Helper()
	if got, want := p.search(""), original.search(""); !reflect.DeepEqual(got, want) || p.export() != original.export() {
		p.t.Errorf("the library is\n%+v, want\n%+v", got, want)
	}
	if got, want := p.journal.Progress(), original.journal.Progress(); !reflect.DeepEqual(got, want) {
		p.t.Errorf("the progress is %+v, want %+v", got, want)
	}
	got, want := p.club.Table().View(), original.club.Table().View()
	if got.Board.Position != want.Board.Position || !reflect.DeepEqual(got.Scores, want.Scores) || p.club.Settings() != original.club.Settings() {
		p.t.Errorf("the table is %+v with %+v", got, p.club.Settings())
	}
}

func TestABackupRestoresEverythingAndTwiceAddsNothing(t *testing.T) {
	old, p := wellUsed(t), newDevice().open(t)
	backup := old.backUp()
	for range 2 {
		if intake := p.bringIn(backup); intake.Err != nil {
			t.Fatal(intake.Err)
		}
		p.wantSameAs(old)
	}
	if added := p.Intake().Report.Added; added != 0 {
		t.Errorf("the second time added %d games", added)
	}
}

func TestABackupSavedByAnEditorStillRestores(t *testing.T) {
	old := wellUsed(t)
	spaced := "\ufeff" + strings.ReplaceAll(old.backUp(), `{"`, "{\r\n  \"")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(old.backUp())
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{spaced, wide} {
		p := newDevice().open(t)
		source := p.file(text)
		source.Backup = true
		p.Import(source)
		p.work()
		p.wantSameAs(old)
	}
}

func TestAnOldBackupUndoesNeitherMovesNorNotes(t *testing.T) {
	p := wellUsed(t)
	backup := p.backUp()
	p.play("8-11")
	p.annotateLatest("Later")
	before := p.export()
	if p.bringIn(backup); p.export() != before || len(p.club.Table().View().Played) != 3 {
		t.Errorf("the library is\n%s\nwant\n%s", p.export(), before)
	}
}

func TestALaterBackupFinishesAGameThatTheTableCannotThenSpoil(t *testing.T) {
	old, p := newDevice().open(t), newDevice().open(t)
	old.play("11-15")
	early := old.backUp()
	old.play("23-19", "8-11")
	old.club.Table().Resign()
	for _, backup := range []string{early, old.backUp(), old.backUp(), early} {
		p.bringIn(backup)
	}
	if p.export() != old.export() {
		t.Errorf("the library is\n%s", p.export())
	}
	if p.club.Table().Undo(); p.export() != old.export() {
		t.Errorf("after Undo the library is\n%s", p.export())
	}
	old.bringIn(p.backUp())
	old.wantTitles("", friends)
}

func TestNotesFromTwoDevicesBothSurvive(t *testing.T) {
	for _, restoreFirst := range []bool{false, true} {
		other, p := newDevice().open(t), newDevice().open(t)
		other.bringIn(numbered(1))
		other.annotateLatest("theirs")
		p.bringIn(numbered(1))
		p.analyse(p.latest())
		if restoreFirst {
			p.OnChange(func() {}) // The board has not heard of the other notes when it saves its own.
			p.bringIn(other.backUp())
			p.wantTitles("", "No. 1")
		}
		p.comment(0, "ours")
		p.bringIn(other.backUp())
		if text := p.export(); strings.Count(text, "{ours}") != 1 || strings.Count(text, "{theirs}") != 1 {
			t.Errorf("got\n%s", text)
		}
	}
}

func TestABackupHoldsWhatAFullDiskRefused(t *testing.T) {
	full, p := newDevice().open(t), newDevice().open(t)
	full.disk.Full = true
	full.play("11-15")
	full.club.Table().Resign()
	full.club.Table().NewGame()
	p.bringIn(full.backUp())
	p.wantTitles("black won", friends)
}

func TestAFaultyBackupIsRefusedWhole(t *testing.T) {
	backup := wellUsed(t).backUp()
	for want, text := range map[string]string{
		"damaged or cut short":            backup[:len(backup)/2],
		"newer version":                   strings.Replace(backup, `"version":2`, `"version":3`, 1),
		"game 3 of the backup is damaged": strings.Replace(backup, "9-14", "9-15", 1),
		"is not a setting":                strings.Replace(backup, `"names"`, `"runes"`, 1),
		"not a backup":                    `{"games":[]}`,
	} {
		p := newDevice().open(t)
		source := p.file(text)
		source.Backup = true
		p.Import(source)
		if p.work(); p.Intake().Err == nil || !strings.Contains(p.Intake().Err.Error(), want) || len(p.disk.Records) > 0 {
			t.Errorf("got %+v, want %q", p.Intake(), want)
		}
	}
}

func FuzzBackup(f *testing.F) {
	f.Add(wellUsed(f).backUp())
	f.Add(`{"format":"Double Corner backup","version":1,"club":{"settings":{"game":"line","labels":"none"},"tables":{"go":{}}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		d := newDevice()
		p := d.open(t)
		if p.bringIn(text).Err != nil {
			if len(d.disk.Records) > 0 {
				t.Fatal("a refused file left games behind")
			}
			return
		}
		if err := newDevice().open(t).bringIn(d.open(t).backUp()).Err; err != nil {
			t.Fatalf("what came in cannot be backed up: %v", err)
		}
	})
}

func TestRestoringOrImportingAgainBringsBackMovesThatWereDeleted(t *testing.T) {
	for _, fromBackup := range []bool{true, false} {
		p := newDevice().open(t)
		p.bringIn(collection)
		file := collection
		if fromBackup {
			file = p.backUp()
		}
		p.annotateLatest("Kept")
		p.goTo(3)
		p.board.Cut()
		p.wantExport("{Kept} 1... 23-19 *")
		if tally := p.bringIn(file).Report.Tally; tally.Merged != 1 || tally.Known != 2 || tally.Added != 0 {
			t.Errorf("got %+v", tally)
		}
		p.wantExport("{Kept} 1... 23-19 2. 8-11 22-17")
	}
}

func TestADetailThatCannotBeMergedIsReported(t *testing.T) {
	other, p := newDevice().open(t), newDevice().open(t)
	for tab, site := range map[*tab]string{other: "Leeds", p: "Perth"} {
		tab.bringIn(numbered(1))
		tab.analyse(tab.latest())
		tab.board.SetTag("Site", site)
	}
	conflicts := p.bringIn(other.backUp()).Report.Conflicts
	if len(conflicts) != 1 || conflicts[0].Tag != "Site" || conflicts[0].Kept != "Perth" || conflicts[0].Dropped != "Leeds" {
		t.Errorf("got %+v", conflicts)
	}
}

func TestABackupHoldsNoEnglishOfTheAppsOwn(t *testing.T) {
	p := newDevice().open(t)
	p.playOnTheLine()
	p.club.Table().SetOpponent(play.Easy)
	p.play("11-15")
	p.club.Table().Resign()
	p.wantTitles("", "You – Easy", "Dimes – Pennies")
	stored := p.backUp() + string(p.disk.Records[0])
	for _, word := range []string{"You", "Easy", "won", "Dimes", "1-D"} {
		if strings.Contains(stored, word) {
			t.Errorf("%q is stored in %q", word, stored)
		}
	}
}
