package gameset

import (
	"maps"
	"slices"
	"strings"

	"doublecorner/app/internal/game"
)

// Delete removes games until they are undeleted. Unless there are none, it purges those that were deleted before.
func (d *Draft) Delete(entries []*Entry) {
	if len(entries) > 0 {
		d.Purge()
		d.changed = true
	}
	for _, e := range entries {
		d.ledger.Deleted[e.ID] = true
	}
}

// Undelete brings back the deleted games. One that has come into the set again since is merged with what it was.
func (d *Draft) Undelete(tally *Tally) error {
	for _, id := range slices.Sorted(maps.Keys(d.ledger.Deleted)) {
		d.changed = true
		if err := d.undelete(id, tally); err != nil {
			return err
		}
	}
	return nil
}

func (d *Draft) undelete(id game.ID, tally *Tally) error {
	e := d.stored(id)
	delete(d.ledger.Deleted, id)
	original, moved := strings.CutSuffix(string(id), movedSuffix)
	switch {
	case e == nil:
		return nil
	case !moved:
		tally.Added++
		return nil
	}
	d.remove(id)
	_, err := d.absorb(e.withID(game.ID(original)), tally)
	return err
}

// Purge removes the deleted games for good.
func (d *Draft) Purge() {
	for _, id := range slices.Sorted(maps.Keys(d.ledger.Deleted)) {
		d.remove(id)
	}
	clear(d.ledger.Deleted)
}

// movedSuffix ends the ID of a deleted game that has given its own to a new one.
const movedSuffix = "~"

func (d *Draft) moveDeleted(id game.ID) {
	e := d.stored(id)
	delete(d.ledger.Deleted, id)
	if e != nil {
		d.remove(id)
		d.put(e.withID(id + movedSuffix))
		d.ledger.Deleted[id+movedSuffix] = true
	}
}

func (e *Entry) withID(id game.ID) *Entry {
	renamed := *e
	renamed.ID = id
	return &renamed
}
