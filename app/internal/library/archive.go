package library

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"doublecorner/app/internal/game"
)

// Revision names one state of a Disk. An empty disk has the empty one.
type Revision string

// Disk is a run of records, numbered from 0, that other tabs may change too.
type Disk interface {
	// Read returns the disk's revision. Unless that is the known one, it first hands each record in turn to visit,
	// which must not keep it.
	Read(known Revision, visit func(record []byte)) (Revision, error)
	// Write stores all of the records or none. It stores none, and reports false, unless the disk is still at from.
	Write(from, to Revision, records map[int][]byte) (bool, error)
	// Dump returns all that the disk holds, even if another version wrote it.
	Dump() ([][]byte, error)
}

// Address is where a file is, in a form that the page and the worker can both open.
type Address string

// Files passes files between page and worker, without the page having to hold them.
type Files interface {
	Read(Address) ([]byte, error)
	Write(content []byte) Address
}

// Nothing is the question or the answer of a request that has none.
type Nothing struct{}

// Archive is the whole library, in memory. It takes one request at a time.
type Archive struct {
	disk  Disk
	files Files

	revision Revision
	shelves
	// listed is newest first. It leaves out a game while a copy covers it.
	listed []*entry

	// deleted holds deletedGames as the list counts them, and those that they covered.
	deleted      []*entry
	deletedGames int
	staged       *consignment
}

// shelves are the batches, and where each game is in them.
type shelves struct {
	batches []batch
	places  map[game.ID]place
}

type place struct{ batch, slot int }

func (s *shelves) find(id game.ID) *entry {
	if at, found := s.places[id]; found {
		return s.batches[at.batch].entries[at.slot]
	}
	return nil
}

func (s *shelves) damaged() bool {
	return slices.ContainsFunc(s.batches, func(b batch) bool { return b.damaged })
}

// NewArchive returns an archive that reads the disk when it is first asked for something.
func NewArchive(disk Disk, files Files) *Archive { return &Archive{disk: disk, files: files} }

func now() Moment { return Moment(time.Now().UnixMicro()) }

// Keep files games that were played or annotated. Each replaces the one of its ID, unless another tab has filed a
// later state of it.
func (a *Archive) Keep(_ context.Context, games []Game) (Nothing, error) {
	return Nothing{}, a.change(func(d *draft) error { return d.keep(games) })
}

func (d *draft) keep(games []Game) error {
	for _, g := range games {
		old := d.find(g.ID)
		if old != nil && g.Changed < old.changed && old.changed <= now() {
			continue
		}
		if g.withdrawn() {
			d.remove(g.ID)
			continue
		}
		if old != nil {
			g.Added = old.added
		}
		e, err := newEntry(g)
		if err != nil {
			return fmt.Errorf("a game cannot be read: %w", err)
		}
		if old == nil || old.text != e.text {
			d.put(e)
		}
	}
	return nil
}

// refresh catches up with the disk.
func (a *Archive) refresh() error {
	var batches []batch
	revision, err := a.disk.Read(a.revision, func(record []byte) { batches = append(batches, decodeBatch(record)) })
	switch {
	case err != nil || revision == a.revision:
	case revision == "":
		err = a.putBack()
	default:
		a.adopt(revision, batches)
	}
	return err
}

// putBack fills a disk that the browser has cleared, unless another tab is quicker.
func (a *Archive) putBack() error {
	d := a.draft()
	for number := range d.batches {
		d.own(number).damaged = false
	}
	next := Revision(game.NewID())
	written, err := a.disk.Write("", next, d.records())
	switch {
	case err != nil:
		return err
	case !written:
		return a.refresh()
	}
	a.adopt(next, d.batches)
	return nil
}

// change writes what edit does to a draft. If another tab writes first, it starts again from that tab's library.
func (a *Archive) change(edit func(*draft) error) error {
	for {
		if err := a.refresh(); err != nil {
			return err
		}
		d := a.draft()
		if err := edit(d); err != nil || len(d.dirty) == 0 {
			return err
		}
		next := Revision(game.NewID())
		written, err := a.disk.Write(a.revision, next, d.records())
		if err != nil {
			return err
		}
		if written {
			a.adopt(next, d.batches)
			return nil
		}
	}
}

func (a *Archive) adopt(revision Revision, batches []batch) {
	a.revision, a.batches = revision, batches
	a.places, a.listed = make(map[game.ID]place, len(batches)*batchSize), nil
	for i, b := range batches {
		for slot, e := range b.entries {
			a.places[e.id] = place{i, slot}
		}
		a.listed = append(a.listed, b.entries...)
	}
	covered := map[*entry]bool{}
	for _, e := range a.listed {
		if source := a.coveredBy(e); source != nil {
			covered[source] = true
		}
	}
	a.listed = slices.DeleteFunc(a.listed, func(e *entry) bool { return covered[e] })
	slices.SortFunc(a.listed, func(x, y *entry) int {
		if x.added == y.added {
			return cmp.Compare(x.id, y.id)
		}
		return cmp.Compare(y.added, x.added)
	})
}

// coveredBy returns the game that a copy stands in for, if there is one.
func (a *Archive) coveredBy(e *entry) *entry {
	if id, isCopy := original(e.id); isCopy {
		if source := a.find(id); source != nil && e.covers(source) {
			return source
		}
	}
	return nil
}
