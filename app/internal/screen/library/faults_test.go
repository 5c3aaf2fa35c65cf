package library

import (
	"strings"
	"testing"

	"doublecorner/app/internal/archive"
)

func TestALibraryThatTheBrowserClearsIsWrittenAgain(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	before := p.export()
	p.disk.Clear()
	p.outbox.CheckDisk()
	p.work()
	if before == "" || p.device.open(t).export() != before {
		t.Errorf("the disk holds %v", p.disk.Records)
	}
}

func TestAStaleTabThatWritesFirstAfterAClearingPutsBackNoOlderGame(t *testing.T) {
	d := newDevice()
	stale, current := d.open(t), d.open(t)
	stale.play("11-15")
	stale.search("")
	current.sessions.Reload()
	current.play("23-19", "8-11")
	current.search("")
	d.disk.Clear()
	clear(d.local.Texts)
	for _, p := range []*tab{stale, current} {
		p.sessions.Reload()
		p.outbox.CheckDisk()
		p.work()
	}
	fresh := d.open(t)
	fresh.wantExport("1. 11-15", "23-19 2. 8-11")
	if played := fresh.game().View().Played; len(played) != 3 {
		t.Errorf("the game in progress is %v", played)
	}
}

func TestGamesWaitOutAFullDiskWhichIsReportedForAsLongAsItLasts(t *testing.T) {
	p := newDevice().open(t)
	p.disk.Full = true
	for range 2 {
		p.play("11-15")
		p.sessions.Current().NewGame()
		p.work()
		if err := p.outbox.Failure(); err == nil || err.Error() != "the disk is full" {
			t.Errorf("got %v", err)
		}
	}
	p.disk.Full = false
	p.wantTitles("", friends, friends)
	if err := p.outbox.Failure(); err != nil {
		t.Errorf("with room again: %v", err)
	}
}

func TestCommentsMadeWhileWritesFailAreAllKept(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	id := p.latest()
	p.disk.Full = true
	for ply, comment := range []string{"First", "Second"} {
		p.analyse(id)
		p.comment(ply+1, comment)
		p.search("")
	}
	p.disk.Full = false
	p.wantExport("{First}", "{Second}")
}

func TestADiskThatStoppedAnsweringIsTriedAgain(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(collection)
	p.disk.Lost = true
	for _, try := range []func(){p.library.refresh, p.library.reconnect} {
		try()
		p.work()
		if p.library.listing.Err == nil {
			t.Fatal("a lost disk was listed")
		}
	}
	p.disk.Lost = false
	p.library.reconnect()
	p.work()
	if listing := p.library.listing; listing.Value.Stored != 3 {
		t.Errorf("got %+v", listing)
	}
}

func TestAWorkerThatStopsBeforeItAnswersDoesNotChangeTheAnswer(t *testing.T) {
	for calls := 1; calls <= 2; calls++ {
		p := newDevice().open(t)
		p.stopsAfter = calls
		if report := p.bringIn(collection).report; report.Added != 3 || report.Known != 0 {
			t.Errorf("an import that was stopped at call %d reports %+v", calls, report)
		}
		p.stopsAfter = 1
		if deleted := p.remove(archive.Selection{Search: "Spring"}); deleted != 2 {
			t.Errorf("it deleted %d games", deleted)
		}
		p.stopsAfter = 1
		p.library.undelete()
		p.wantTitles("", firstGame, secondGame, thirdGame)
		if p.notices != nil {
			t.Errorf("the notices are %q", p.notices)
		}
	}
}

func TestChangesThatAreSentTwiceCountOnce(t *testing.T) {
	filed := func(stopsAfter int) string {
		p := newDevice().open(t)
		p.play("11-15", "23-19")
		p.annotateLatest("Deleted")
		p.disk.Full = true
		p.board.SetTag("Black", "Ann")
		p.play("8-11")
		p.analyse(p.latest())
		p.comment(1, "")
		p.board.SetTag("Black", "Bo")
		p.promote(1, "22-18")
		p.play("22-17")
		p.game().Undo()
		p.work()
		p.disk.Full, p.stopsAfter = false, stopsAfter
		return p.export()
	}
	if once, twice := filed(0), filed(1); once != twice || !strings.Contains(once, `"Bo"`) || strings.Contains(once, "Ann") {
		t.Errorf("filed once, the game is\n%s\nand filed twice\n%s", once, twice)
	}
}

func TestNotesThatAnotherTabFilesAgainDoNotUndoAMove(t *testing.T) {
	d := newDevice()
	p := d.open(t)
	p.play("11-15")
	p.analyse(p.latest())
	p.promote(0, "9-13")
	p.play("23-19")
	outbox := d.local.Texts["unfiled"]
	p.wantMoves("1. 11-15 (1. 9-13) 1... 23-19 *")
	d.local.Texts["unfiled"] = outbox
	d.open(t).wantMoves("1. 11-15 (1. 9-13) 1... 23-19 *")
}
