package worker

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"doublecorner/app/internal/archive"
)

// slowDisk is empty, and takes longer to say so than the page would wait for the engine.
type slowDisk struct{ archive.Disk }

func (slowDisk) Read(archive.Revision, func([]byte)) (archive.Head, error) {
	time.Sleep(2 * timeout)
	return archive.Head{}, nil
}

func TestTheLibraryAnswersInOrderHoweverManyWait(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		var answered []string
		search := func(text string) func() {
			return b.Archive().List(archive.Query{Search: text}, func(l archive.Listing, _ error) { answered = append(answered, l.Search) })
		}
		search("first")
		for range 2 * backlog {
			search("cancelled")()
		}
		search("last")
		b.run(5 * timeout)
		if !slices.Equal(answered, []string{"first", "last"}) || b.started != 1 {
			t.Errorf("%d workers answered %q", b.started, answered)
		}
	})
}

func TestASilentWorkerIsReplacedForTheLibraryToo(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		b.deaf = 1
		answered := false
		b.Archive().List(archive.Query{}, func(_ archive.Listing, err error) { answered = err == nil })
		b.run(time.Hour)
		if !answered || b.started != 2 {
			t.Errorf("after %d workers, answered: %t", b.started, answered)
		}
	})
}

func TestARestartedLibraryInheritsBeforeItAnswersWhatWasWaiting(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		library := b.Archive()
		var answered []string
		library.Snapshot(archive.Nothing{}, func(held archive.Snapshot, _ error) {
			library.Restart(func() {
				library.Inherit(held, func(_ archive.Nothing, err error) { answered = append(answered, fmt.Sprint("inherited ", err)) })
			})
		})
		library.List(archive.Query{}, func(_ archive.Listing, err error) { answered = append(answered, fmt.Sprint("listed ", err)) })
		b.run(time.Hour)
		if !slices.Equal(answered, []string{"inherited <nil>", "listed <nil>"}) || b.started != 2 {
			t.Errorf("%d workers answered %q", b.started, answered)
		}
	})
}
