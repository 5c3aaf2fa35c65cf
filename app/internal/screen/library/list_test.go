package library

import (
	"testing"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/text"
)

func TestAPagePastTheEndIsTheLast(t *testing.T) {
	p := newDevice().open(t)
	p.bringIn(numbered(archive.PageSize + 1))
	p.library.turnTo(7)
	p.work()
	if p.library.listing.Value.Number != 1 || text.Title(p.library.listing.Value.Rows[0].Heading) != "No. 21" {
		t.Errorf("got %+v", p.library.listing.Value)
	}
}
