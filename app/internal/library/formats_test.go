package library

import (
	"os"
	"strings"
	"testing"

	"doublecorner/engine/rules"
)

// The files in testdata are what a release wrote, both on the same device. They are never edited.
func TestFormat1OpensWhole(t *testing.T) {
	record, err := os.ReadFile("testdata/v1/batch.bin")
	if err != nil {
		t.Fatal(err)
	}
	backup, err := os.ReadFile("testdata/v1/backup.json")
	if err != nil {
		t.Fatal(err)
	}
	d := newDevice()
	d.revision, d.records[0] = "saved", record
	stored, restored := d.open(t), newDevice().open(t)
	restored.bringIn(string(backup))
	_, games, _ := strings.Cut(string(backup), `"games":`)
	if again := stored.backUp(); !strings.HasSuffix(again, games) || stored.export() != restored.export() {
		t.Errorf("the record holds\n%s\nand the backup\n%s", again, restored.export())
	}
	for _, p := range []*tab{stored, restored} {
		p.wantTitles("", friends, "Dimes – Pennies", friends, firstGame, secondGame, thirdGame)
		p.Look(Probe{Position: rules.Start().String()})
		if p.work(); p.Precedents().Value.Found != 5 {
			t.Errorf("the stored positions give %+v", p.Precedents())
		}
	}
	if view := restored.club.Table().View(); len(view.Played) != 2 || view.Scores["friend"].Wins != 1 {
		t.Errorf("the table was restored as %+v", view)
	}
}
