package library

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/outbox"
	"doublecorner/app/internal/pwa"
	"doublecorner/app/internal/saved"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/widget"
)

// tryAgain presses Try again.
func (p *tab) tryAgain() {
	p.library.reconnect()
	p.work()
}

func TestANewWorkerInheritsTheOnlyCopyOfTheLibrary(t *testing.T) {
	for name, before := range map[string]func(*tab){
		"the clearing is not yet known": func(*tab) {},
		"the games could not be written back": func(p *tab) {
			p.disk.Full = true
			p.search("")
			p.disk.Full = false
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newDevice().open(t)
			p.bringIn(collection)
			p.annotateLatest("Mine")
			want, old := p.export(), p.worker
			p.disk.Clear()
			before(p)
			p.disk.Lost = true
			p.library.reconnect()
			p.tryAgain()
			if p.worker == old {
				t.Fatal("the worker was not replaced")
			}
			p.disk.Lost = false
			p.tryAgain()
			if got := p.device.open(t).export(); got != want {
				t.Errorf("the disk holds\n%s\nwant\n%s", got, want)
			}
		})
	}
}

func TestANewWorkerBringsBackNoGameThatAnotherTabDeleted(t *testing.T) {
	for _, cleared := range []bool{false, true} {
		d := newDevice()
		p, other := d.open(t), d.open(t)
		p.bringIn(collection)
		first := other.latest()
		d.disk.Lost = true
		p.tryAgain()
		d.disk.Lost = false
		if cleared {
			d.disk.Clear()
		}
		other.remove(archive.Selection{ID: first})
		if !cleared {
			other.library.purge()
			other.work()
		}
		p.wantTitles("", secondGame, thirdGame)
	}
}

func TestGamesThatNoWorkerWouldTakeAreOfferedToTheNext(t *testing.T) {
	p := newDevice().open(t)
	inherit, failing := p.client.Inherit, true
	p.client.Inherit = func(held archive.Snapshot, answer func(archive.Nothing, error)) job.Cancel {
		if failing {
			return queue(p, func(*archive.Archive, context.Context, archive.Snapshot) (archive.Nothing, error) {
				return archive.Nothing{}, errors.New("its engine keeps stopping")
			})(held, answer)
		}
		return inherit(held, answer)
	}
	box := outbox.New(p.client, saved.Nowhere[outbox.Changes]{})
	p.bringIn(collection)
	p.disk.Clear()
	p.disk.Lost = true
	box.Reconnect(func() {})
	p.work()
	p.disk.Lost, failing = false, false
	p.bringIn(numbered(1))
	box.CheckDisk()
	p.work()
	p.device.open(t).wantTitles("", "No. 1", firstGame, secondGame, thirdGame)
}

// drawFailure is the screen's HTML while the disk does not answer.
func (p *tab) drawFailure() string {
	p.disk.Lost = true
	p.tryAgain()
	s := Screen{env: &screen.Env{Sheets: &widget.Sheets{}, Installer: struct{ pwa.Installer }{}}, library: *p.library}
	return app.HTMLString(s.drawListing())
}

func TestALibraryThatCannotBeOpenedOffersABackupOfWhatIsStillHeld(t *testing.T) {
	if html := newDevice().open(t).drawFailure(); !strings.Contains(html, "cannot be opened") || strings.Contains(html, "backup") {
		t.Errorf("with no games it shows %s", html)
	}
	p, other := newDevice().open(t), newDevice().open(t)
	p.bringIn(collection)
	p.disk.Clear()
	if html := p.drawFailure(); !strings.Contains(html, "still holds 3 games") || strings.Count(html, "Save a backup") != 2 {
		t.Errorf("it shows %s", html)
	}
	other.bringIn(p.backUp())
	other.wantTitles("", firstGame, secondGame, thirdGame)
}
