package gameset

import (
	"maps"
	"slices"

	"doublecorner/app/internal/game"
)

// Draft is a change on its way to the disk. The set that it was made from stays as it was. A draft on which a method
// has failed must be dropped.
type Draft struct {
	Set
	changed bool
	// copied holds the numbers of the batches that no longer share their entries with the set.
	copied map[int]bool
	// full counts the batches at the start that are known to have no room.
	full int
}

// Draft starts a change.
func (s *Set) Draft() *Draft {
	d := &Draft{Set: newSet(nil, s.ledger.clone()), copied: map[int]bool{}}
	d.batches, d.format1 = slices.Clone(s.batches), s.format1
	maps.Copy(d.places, s.places)
	maps.Copy(d.dirty, s.dirty)
	return d
}

// put replaces the game of the same ID, or else takes the first free place. A deleted game of that ID stays, to be
// brought back.
func (d *Draft) put(e *Entry) {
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
func (d *Draft) remove(id game.ID) {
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
func (d *Draft) edit(number int) *batch {
	b := &d.batches[number]
	if !d.copied[number] {
		b.entries, d.copied[number] = slices.Clone(b.entries), true
	}
	d.dirty[number], d.changed = true, true
	return b
}

// Changed reports whether there is anything to write.
func (d *Draft) Changed() bool { return d.changed }

// Encode returns the records that the disk lacks, by number, and the ledger.
func (d *Draft) Encode() (records map[int][]byte, ledger string) {
	records = map[int][]byte{}
	for number := range d.dirty {
		records[number] = d.batches[number].encode()
	}
	return records, encodeJSON(d.ledger)
}

// Written is the set once the disk has taken what Encode returned.
func (d *Draft) Written() Set {
	written := d.Set
	written.dirty, written.format1 = nil, nil
	return written
}
