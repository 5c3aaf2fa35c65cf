package archive_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/job"
)

func TestAnImportSaysWhatCameInAndWhatDidNot(t *testing.T) {
	p := newDevice().open(t)
	report := p.bringIn(collection + "\n[Event \"Slip\"]\n1. 11-15 23-14 *\n")
	if report.Added != 3 || report.Faults.Count != 1 || !strings.HasPrefix(report.Faults.First[0], "Game 4, line 11: ") {
		t.Errorf("got %+v", report)
	}
	p.wantTitles("", firstGame, secondGame, thirdGame)
}

func TestImportingAgainAddsOnlyWhatIsNew(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	if report := p.bringIn(strings.ReplaceAll(collection, "\n", "\r\n") + numbered(1)); report.Added != 1 || report.Known != 3 {
		t.Errorf("got %+v", report)
	}
}

func TestAGameThatAFileHasTwiceComesInTwice(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(numbered(1) + numbered(1))
	p.bringIn(numbered(1) + numbered(1))
	p.wantTitles("", "No. 1", "No. 1")
}

func TestCancellingStopsTheReading(t *testing.T) {
	d := newDevice()
	worker, last := archive.New(d.disk, d.files), job.Percent(0)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := worker.Stage(ctx, archive.Import{Sources: []archive.Source{d.open(t).file(numbered(200))}}, func(percent job.Percent) {
		last = percent
		if percent == 30 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || last != 30 || len(d.disk.Records) > 0 {
		t.Errorf("it stopped at %d%% with %v, and left %d records", last, err, len(d.disk.Records))
	}
}

func TestALongReportIsCutAndOfferedWhole(t *testing.T) {
	const maxRemarks = 100
	p := newDevice().open(t)
	report := p.bringIn(strings.ReplaceAll(numbered(maxRemarks+5), "11-15", "11-20"))
	full := p.read(report.Full)
	if len(report.Faults.First) != maxRemarks || strings.Count(full, "Game ") != maxRemarks+5 {
		t.Errorf("%d faults are shown, and the file is\n%s", len(report.Faults.First), full)
	}
}

func TestGamesThatDifferOnlyInTheirResultsAreNotOne(t *testing.T) {
	p := newDevice().open(t)
	for _, file := range []string{"1. 11-15 *", "1. 11-15 1-0", "1. 11-15 {Time} 1-0", "1. 11-15 {Time} 0-1"} {
		if tally := p.bringIn(file).Tally; tally.Added != 1 {
			t.Errorf("%s gives %+v", file, tally)
		}
	}
}

func TestRemarksOnSeveralFilesNameTheirFile(t *testing.T) {
	p := newDevice().open(t)
	report := ask(p, p.Commit, archive.Import{Ticket: archive.NewTicket(), Sources: []archive.Source{p.file(collection), p.file("1. 11-20 *")}})
	if report.Added != 3 || report.Faults.Count != 1 || !strings.HasPrefix(report.Faults.First[0], "games.pdn: Game 1, line 1: ") {
		t.Errorf("got %+v", report)
	}
}
