package library

import (
	"slices"
	"testing"

	"doublecorner/app/internal/archive"
)

func TestBringingBackAGameThatWasImportedAgainKeepsItsNotes(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	p.annotateLatest("Before")
	p.remove(archive.Selection{ID: p.latest()})
	p.bringIn(collection)
	p.analyse(p.search("1981").Rows[0].ID)
	p.comment(2, "After")
	p.library.undelete()
	p.wantTitles("1981", firstGame)
	p.wantExport("{Before}", "{After}")
	if tally := p.library.status.report.Tally; tally.Merged != 1 || tally.Added != 0 {
		t.Errorf("the report is %+v", tally)
	}
}

func TestDeletingTwiceAtOnceIsOneDeletion(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	var counts []int
	selection := archive.Selection{ID: p.latest()}
	for range 2 {
		p.library.delete(selection, func(count int) { counts = append(counts, count) })
	}
	p.library.undelete()
	p.wantTitles("", firstGame, secondGame, thirdGame)
	if !slices.Equal(counts, []int{1}) {
		t.Errorf("the deletions were reported as %v", counts)
	}
}

func TestADeletionOutlastsTheTabUntilItIsPurged(t *testing.T) {
	d := newDevice()
	closed := d.open(t)
	closed.bringIn(collection)
	closed.remove(archive.Selection{})
	p := d.open(t)
	if got := p.search("").Deleted; got != 3 {
		t.Errorf("%d games can be brought back", got)
	}
	p.library.purge()
	if got := p.search("").Deleted; got != 0 || len(d.disk.Records[0]) > 0 {
		t.Errorf("after a purge %d games can be brought back, and the disk holds %q", got, d.disk.Records[0])
	}
}
