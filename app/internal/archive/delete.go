package archive

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"doublecorner/app/internal/game"
)

// Deletion asks to delete games.
type Deletion struct {
	Ticket Ticket
	Selection
}

// Delete removes games, and returns how many. Undelete brings them back, until others are deleted.
func (a *Archive) Delete(_ context.Context, deletion Deletion) (int, error) {
	return once(a, deletion.Ticket, func(d *draft) (int, error) {
		chosen := a.choose(deletion.Selection)
		if len(chosen) > 0 {
			d.purge()
			d.changed = true
		}
		for _, e := range chosen {
			d.ledger.Deleted[e.ID] = true
		}
		return len(chosen), nil
	})
}

// Undelete takes back the last Delete. A game that has come into the library again since is merged with what it was.
func (a *Archive) Undelete(_ context.Context, ticket Ticket) (Tally, error) {
	return once(a, ticket, func(d *draft) (tally Tally, err error) {
		if len(d.ledger.Deleted) == 0 {
			return tally, errors.New("there is no deleted game to bring back")
		}
		for _, id := range slices.Sorted(maps.Keys(d.ledger.Deleted)) {
			if err := d.undelete(id, &tally); err != nil {
				return tally, err
			}
		}
		d.changed = true
		return tally, nil
	})
}

func (d *draft) undelete(id game.ID, tally *Tally) error {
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

// Purge removes the deleted games for good, which frees their space.
func (a *Archive) Purge(context.Context, Nothing) (Nothing, error) {
	return Nothing{}, a.change(func(d *draft) error {
		d.purge()
		return nil
	})
}

func (d *draft) purge() {
	for _, id := range slices.Sorted(maps.Keys(d.ledger.Deleted)) {
		d.remove(id)
	}
	clear(d.ledger.Deleted)
}

// movedSuffix ends the ID of a deleted game that has given its own to a new one.
const movedSuffix = "~"

func (d *draft) moveDeleted(id game.ID) {
	e := d.stored(id)
	delete(d.ledger.Deleted, id)
	if e != nil {
		d.remove(id)
		d.put(e.withID(id + movedSuffix))
		d.ledger.Deleted[id+movedSuffix] = true
	}
}

func (e *entry) withID(id game.ID) *entry {
	renamed := *e
	renamed.ID = id
	return &renamed
}
