// Package archive is the library's database: every game that is played, annotated or imported. It answers the page's
// requests from a [gameset.Set] that it keeps in step with a [Disk].
//
// Every change reaches the disk whole or not at all, and a question writes nothing.
package archive

import (
	"cmp"
	"context"
	"slices"
	"sort"
	"strings"

	"doublecorner/app/internal/archive/gameset"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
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

// outdated is of the same epoch, and is no disk's revision.
func (r Revision) outdated() Revision { return Revision(r.epoch() + ":") }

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

// The types of package gameset that requests and answers hold.
type (
	// Game is one game of the library.
	Game = gameset.Game
	// Change is a new state of a game.
	Change = gameset.Change
	// Tally is what became of some games that were brought into the library.
	Tally = gameset.Tally
	// Ticket names one request to change the library, so that it is done only once.
	Ticket = gameset.Ticket
)

// NewTicket returns a ticket that has never been used.
func NewTicket() Ticket { return Ticket(game.NewID()) }

// Nothing is the question or the answer of a request that has none.
type Nothing struct{}

// Archive is the whole library, in memory. It takes one request at a time.
type Archive struct {
	disk  Disk
	files Files

	revision Revision
	games    gameset.Set
	// listed is newest first.
	listed []*gameset.Entry
	// cleared is set while the archive holds games that the disk lost when the browser cleared it.
	cleared bool
	staged  *stagedImport
}

// New returns an archive that reads the disk when it is first asked for something.
func New(disk Disk, files Files) *Archive { return &Archive{disk: disk, files: files} }

// read catches up with the disk. If that was cleared, the archive keeps its games beside any that were written since.
func (a *Archive) read() error {
	var decoder gameset.Decoder
	head, err := a.disk.Read(a.revision, decoder.Add)
	if err != nil || head.Revision == a.revision {
		return err
	}
	d, err := decoder.Draft(head.Ledger)
	if err != nil {
		return err
	}
	if a.cleared || head.Revision.epoch() != a.revision.epoch() {
		if err := d.PutBack(a.games.All()); err != nil {
			return err
		}
	}
	a.adopt(head.Revision, d.Set)
	a.cleared = d.Changed()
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
	if err := a.change(func(*gameset.Draft) error { return nil }); err != nil {
		health.Unsaved = text.Cause(err)
	}
	return health, nil
}

// change writes what edit does to a draft. If another tab writes first, it starts again from that tab's library.
func (a *Archive) change(edit func(*gameset.Draft) error) error {
	for {
		if err := a.read(); err != nil {
			return err
		}
		d := a.games.Draft()
		if err := edit(d); err != nil || !d.Changed() && !a.cleared {
			return err
		}
		records, ledger := d.Encode()
		head := Head{a.revision.next(), ledger}
		written, err := a.disk.Write(a.revision, head, records)
		if err != nil {
			return err
		}
		if written {
			a.adopt(head.Revision, d.Written())
			a.cleared = false
			return nil
		}
	}
}

// once is change for a request that the page may repeat.
func once[A any](a *Archive, ticket Ticket, edit func(*gameset.Draft) (A, error)) (answer A, err error) {
	err = a.change(func(d *gameset.Draft) (err error) {
		answer, err = gameset.Once(d, ticket, edit)
		return err
	})
	if err != nil {
		return *new(A), err
	}
	return answer, nil
}

func (a *Archive) adopt(revision Revision, games gameset.Set) {
	a.revision, a.games = revision, games
	a.listed = slices.Collect(a.games.All())
	sort.Slice(a.listed, func(i, j int) bool {
		x, y := a.listed[i], a.listed[j]
		return x.Added > y.Added || x.Added == y.Added && x.ID < y.ID
	})
}
