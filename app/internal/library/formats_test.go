package library

import (
	"os"
	"strings"
	"testing"

	"doublecorner/app/internal/archive"
)

// fixture reads what a release wrote. The files of one format are from the same device, and are never edited.
func fixture(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile("../archive/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// openFixtures returns a tab that has a format's disk, and one that has restored its backup.
func openFixtures(t *testing.T, format, ledger string) (stored, restored *tab) {
	t.Helper()
	d := newDevice()
	d.disk.Head, d.disk.Records[0] = archive.Head{Revision: "saved", Ledger: ledger}, []byte(fixture(t, format+"/batch.bin"))
	stored, restored = d.open(t), newDevice().open(t)
	if err := restored.bringIn(fixture(t, format+"/backup.json")).Err; err != nil {
		t.Fatal(err)
	}
	if stored.export() != restored.export() {
		t.Errorf("the disk holds\n%s\nand the backup\n%s", stored.export(), restored.export())
	}
	if view := restored.club.Table().View(); len(view.Played) != 2 || view.Scores["friend"].Wins != 1 {
		t.Errorf("the table was restored as %+v", view)
	}
	return stored, restored
}

func (p *tab) wantWellUsed() {
	p.t.Helper()
	p.wantTitles("", friends, "Dimes – Pennies", friends, firstGame, secondGame, thirdGame)
	p.wantExport("1. 9-13 {<b>Edinburgh</b>}", "1. 11-15 23-19 *", "2. 8-11 22-17", "3. 4-8", "2. 9-14")
	if got := p.look(); got != "5, 11-15 in 4 for 50%, 9-13 in 1 for 100%" {
		p.t.Errorf("the stored positions give %s", got)
	}
}

func TestFormat1OpensWhole(t *testing.T) {
	stored, restored := openFixtures(t, "v1", "")
	stored.wantWellUsed()
	restored.wantWellUsed()

	if tally := stored.bringIn(fixture(t, "v1/backup.json")).Report.Tally; tally.Known != 6 {
		t.Errorf("restoring the device's own backup gives %+v", tally)
	}
	stored.remove(archive.Selection{})
	stored.Undelete()
	stored.work()
	if !strings.HasPrefix(string(stored.disk.Records[0]), "DC2") {
		t.Error("a change left the record in format 1")
	}
	stored.device.open(t).wantWellUsed()
}

func TestFormat2OpensWhole(t *testing.T) {
	stored, restored := openFixtures(t, "v2", fixture(t, "v2/ledger.json"))
	stored.wantWellUsed()
	restored.wantWellUsed()
	stored.Undelete()
	stored.wantTitles("No. 1", "No. 1")
}

func TestFormat1NotesOnAnImportedGameGetTheirRecordBack(t *testing.T) {
	p := newDevice().open(t)
	backup := strings.Replace(fixture(t, "v1/backup.json"), `2. 8-11 22-17 *\n"`, `2. 8-11 {Mine} 22-17 *\n","changed":5`, 1)
	p.bringIn(backup)
	p.wantExport("{Mine}")
	if got := p.look("11-15", "23-19", "8-11"); got != "1, 22-17 in 1 for 0%" {
		t.Errorf("the look-up says %s", got)
	}
}
