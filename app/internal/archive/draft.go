package archive

import (
	"iter"
	"maps"
	"slices"

	"doublecorner/app/internal/game"
)

// contents are all that a disk holds, and where each game is.
type contents struct {
	batches []batch
	places  map[game.ID]place
	ledger  ledger
	// dirty holds the numbers of the batches that the disk does not have as they are.
	dirty map[int]bool
	// format1 holds the games and copies of a disk in format 1, for as long as the batches are only their migration.
	format1 []*entry
}

type place struct{ batch, slot int }

func newContents(batches []batch, ledger ledger) contents {
	c := contents{batches: batches, places: make(map[game.ID]place, len(batches)*batchSize), ledger: ledger, dirty: map[int]bool{}}
	for i, b := range batches {
		for slot, e := range b.entries {
			c.places[e.ID] = place{i, slot}
		}
	}
	return c
}

// find returns a game, unless it has been deleted.
func (c *contents) find(id game.ID) *entry {
	if c.ledger.Deleted[id] {
		return nil
	}
	return c.stored(id)
}

func (c *contents) stored(id game.ID) *entry {
	if at, found := c.places[id]; found {
		return c.batches[at.batch].entries[at.slot]
	}
	return nil
}

// all visits the games that have not been deleted.
func (c *contents) all() iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		for _, b := range c.batches {
			for _, e := range b.entries {
				if !c.ledger.Deleted[e.ID] && !yield(e) {
					return
				}
			}
		}
	}
}

func (c *contents) damaged() bool {
	return slices.ContainsFunc(c.batches, func(b batch) bool { return b.damaged })
}

// draft is a change on its way to the disk. The archive stays as it was until the disk has taken it.
type draft struct {
	contents
	changed bool
	// copied holds the numbers of the batches that no longer share their entries with the archive.
	copied map[int]bool
	// full counts the batches at the start that are known to have no room.
	full int
}

func (c *contents) draft() *draft {
	d := &draft{contents: newContents(nil, c.ledger.clone()), copied: map[int]bool{}}
	d.batches, d.format1 = slices.Clone(c.batches), c.format1
	maps.Copy(d.places, c.places)
	maps.Copy(d.dirty, c.dirty)
	return d
}

// put replaces the game of the same ID, or else takes the first free place. A deleted game of that ID stays, to be
// brought back.
func (d *draft) put(e *entry) {
	if d.ledger.Deleted[e.ID] {
		d.moveDeleted(e.ID)
	}
	if at, found := d.places[e.ID]; found {
		d.edit(at.batch).entries[at.slot] = e
		return
	}
	for d.full < len(d.batches) && (d.batches[d.full].damaged || len(d.batches[d.full].entries) >= batchSize) {
		d.full++
	}
	if d.full == len(d.batches) {
		d.batches = append(d.batches, batch{})
	}
	b := d.edit(d.full)
	d.places[e.ID], b.entries = place{d.full, len(b.entries)}, append(b.entries, e)
}

// remove fills the gap with the last game of the batch.
func (d *draft) remove(id game.ID) {
	at, found := d.places[id]
	if !found {
		return
	}
	b := d.edit(at.batch)
	last := b.entries[len(b.entries)-1]
	b.entries[at.slot], d.places[last.ID] = last, at
	b.entries = b.entries[:len(b.entries)-1]
	delete(d.places, id)
	delete(d.ledger.Deleted, id)
}

// edit returns a batch to change.
func (d *draft) edit(number int) *batch {
	b := &d.batches[number]
	if !d.copied[number] {
		b.entries, d.copied[number] = slices.Clone(b.entries), true
	}
	d.dirty[number], d.changed = true, true
	return b
}

func (d *draft) records() map[int][]byte {
	records := map[int][]byte{}
	for number := range d.dirty {
		records[number] = d.batches[number].encode()
	}
	return records
}
