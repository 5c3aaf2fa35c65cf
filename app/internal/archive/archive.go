package archive

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"doublecorner/app/internal/game"
)

// Revision names one state of a Disk. An empty disk has the empty one.
type Revision string

// epoch is the part of a revision that lasts from the first write to an empty disk until the browser clears it.
func (r Revision) epoch() string {
	epoch, _, _ := strings.Cut(string(r), ":")
	return epoch
}

func (r Revision) next() Revision {
	return Revision(cmp.Or(r.epoch(), string(game.NewID())) + ":" + string(game.NewID()))
}

// Head is what a Disk holds besides its records.
type Head struct {
	Revision Revision
	Ledger   string
}

// Disk is a run of records, numbered from 0, that other tabs may change too.
type Disk interface {
	// Read returns the disk's head. Unless its revision is the known one, it first hands each record in turn to visit,
	// which must not keep it.
	Read(known Revision, visit func(record []byte)) (Head, error)
	// Write stores the head and the records, or nothing. It stores nothing, and reports false, unless the disk is at from.
	Write(from Revision, to Head, records map[int][]byte) (bool, error)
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
	contents
	// listed is newest first.
	listed []*entry
	// cleared is set while the archive holds games that the disk lost when the browser cleared it.
	cleared bool
	staged  *stagedImport
}

// New returns an archive that reads the disk when it is first asked for something.
func New(disk Disk, files Files) *Archive { return &Archive{disk: disk, files: files} }

// read catches up with the disk. If that was cleared, the archive keeps its games beside any that were written since.
func (a *Archive) read() error {
	var batches []batch
	var old []*entry
	head, err := a.disk.Read(a.revision, func(record []byte) {
		b, format1 := decodeBatch(record)
		batches, old = append(batches, b), append(old, format1...)
	})
	if err != nil || head.Revision == a.revision {
		return err
	}
	d := new(newContents(batches, decodeLedger(head.Ledger))).draft()
	if err := d.migrate(old); err != nil {
		return err
	}
	d.changed = false
	if a.cleared || head.Revision.epoch() != a.revision.epoch() {
		for e := range a.all() {
			if _, err := d.absorb(e, &Tally{}); err != nil {
				return err
			}
		}
	}
	a.adopt(head.Revision, d.contents)
	a.cleared = d.changed
	return nil
}

// Health is what is amiss with a disk that can be read.
type Health struct {
	// Unsaved, if set, is why games that the browser cleared from the disk could not be written back.
	Unsaved string
}

// Revisit writes back what a clearing took from the disk. An archive that was never opened has nothing to write.
func (a *Archive) Revisit(context.Context, Nothing) (Health, error) {
	if len(a.listed) == 0 {
		return Health{}, nil
	}
	return a.refresh()
}

func (a *Archive) refresh() (health Health, err error) {
	if err := a.read(); err != nil || !a.cleared {
		return health, err
	}
	if err := a.change(func(*draft) error { return nil }); err != nil {
		health.Unsaved = err.Error()
	}
	return health, nil
}

// change writes what edit does to a draft. If another tab writes first, it starts again from that tab's library.
func (a *Archive) change(edit func(*draft) error) error {
	for {
		if err := a.read(); err != nil {
			return err
		}
		d := a.draft()
		if err := edit(d); err != nil || !d.changed && !a.cleared {
			return err
		}
		head := Head{a.revision.next(), encodeJSON(d.ledger)}
		written, err := a.disk.Write(a.revision, head, d.records())
		if err != nil {
			return err
		}
		if written {
			clear(d.dirty)
			d.format1 = nil
			a.adopt(head.Revision, d.contents)
			a.cleared = false
			return nil
		}
	}
}

func (a *Archive) adopt(revision Revision, contents contents) {
	a.revision, a.contents = revision, contents
	a.listed = slices.SortedFunc(a.all(), func(x, y *entry) int {
		if x.Added == y.Added {
			return cmp.Compare(x.ID, y.ID)
		}
		return cmp.Compare(y.Added, x.Added)
	})
}
