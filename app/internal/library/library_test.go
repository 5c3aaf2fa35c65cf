package library

import (
	"errors"
	"testing"

	"doublecorner/app/internal/play"
)

type nothingSaved struct{}

func (nothingSaved) Load(func([]Game) error) {}
func (nothingSaved) Save([]Game)             {}

func TestAReturnReadsTheDiskAgainAfterAFailure(t *testing.T) {
	failure := errors.New("the connection is closing")
	l := &Library{tray: tray{saver: nothingSaved{}}}
	l.clerk.List = func(_ Query, answer func(Listing, error)) play.Cancel {
		answer(Listing{}, failure)
		return nil
	}
	l.Refresh()
	failure = nil
	l.Revisit()
	if listing := l.Listing(); !listing.Known {
		t.Errorf("the list is still unknown: %v", listing.Err)
	}
}
