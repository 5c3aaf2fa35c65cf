package library

import (
	"maps"
	"slices"

	"doublecorner/app/internal/game"
)

// draft is a change on its way to the disk. The archive stays as it was until the disk has taken it.
type draft struct {
	shelves
	dirty map[int]bool
	// full counts the batches at the start that are known to have no room.
	full int
}

func (a *Archive) draft() *draft {
	d := &draft{shelves: shelves{slices.Clone(a.batches), map[game.ID]place{}}, dirty: map[int]bool{}}
	maps.Copy(d.places, a.places)
	return d
}

// put replaces the game of the same ID, or else takes the first free place.
func (d *draft) put(e *entry) {
	if at, found := d.places[e.id]; found {
		d.own(at.batch).entries[at.slot] = e
		return
	}
	for d.full < len(d.batches) && (d.batches[d.full].damaged || len(d.batches[d.full].entries) >= batchSize) {
		d.full++
	}
	if d.full == len(d.batches) {
		d.batches = append(d.batches, batch{})
	}
	b := d.own(d.full)
	d.places[e.id], b.entries = place{d.full, len(b.entries)}, append(b.entries, e)
}

// remove fills the gap with the last game of the batch.
func (d *draft) remove(id game.ID) {
	at, found := d.places[id]
	if !found {
		return
	}
	b := d.own(at.batch)
	last := b.entries[len(b.entries)-1]
	b.entries[at.slot], d.places[last.id] = last, at
	b.entries = b.entries[:len(b.entries)-1]
	delete(d.places, id)
}

// own returns a batch to change, which no longer shares its entries with the archive.
func (d *draft) own(number int) *batch {
	b := &d.batches[number]
	if !d.dirty[number] {
		b.entries, d.dirty[number] = slices.Clone(b.entries), true
	}
	return b
}

func (d *draft) records() map[int][]byte {
	records := map[int][]byte{}
	for number := range d.dirty {
		records[number] = d.batches[number].encode()
	}
	return records
}
