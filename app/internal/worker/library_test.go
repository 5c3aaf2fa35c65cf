package worker

import (
	"slices"
	"testing"
	"time"

	"doublecorner/app/internal/archive"
)

// slowDisk is empty, and takes longer to say so than the page would wait for the engine.
type slowDisk struct{ archive.Disk }

func (slowDisk) Read(archive.Revision, func([]byte)) (archive.Head, error) {
	time.Sleep(2 * patience)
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
		if b.run(5 * patience); !slices.Equal(answered, []string{"first", "last"}) || b.started != 1 {
			t.Errorf("%d workers answered %q", b.started, answered)
		}
	})
}

func TestASilentWorkerIsReplacedForTheLibraryToo(t *testing.T) {
	inBrowser(t, func(t *testing.T, b *browser) {
		b.deaf = 1
		answered := false
		b.Archive().List(archive.Query{}, func(_ archive.Listing, err error) { answered = err == nil })
		if b.run(time.Hour); !answered || b.started != 2 {
			t.Errorf("after %d workers, answered: %t", b.started, answered)
		}
	})
}
