package archive

import (
	"context"

	"doublecorner/app/internal/archive/gameset"
	"doublecorner/app/internal/text"
)

// Deletion asks to delete games.
type Deletion struct {
	Ticket Ticket
	Selection
}

// Delete removes games, and returns how many. Undelete brings them back, until others are deleted.
func (a *Archive) Delete(_ context.Context, deletion Deletion) (int, error) {
	return once(a, deletion.Ticket, func(d *gameset.Draft) (int, error) {
		chosen := a.choose(deletion.Selection)
		d.Delete(chosen)
		return len(chosen), nil
	})
}

// Undelete takes back the last Delete. A game that has come into the library again since is merged with what it was.
func (a *Archive) Undelete(_ context.Context, ticket Ticket) (Tally, error) {
	return once(a, ticket, func(d *gameset.Draft) (tally Tally, err error) {
		if d.Deleted() == 0 {
			return tally, text.Error("there is no deleted game to bring back")
		}
		err = d.Undelete(&tally)
		return tally, err
	})
}

// Purge removes the deleted games for good, which frees their space.
func (a *Archive) Purge(context.Context, Nothing) (Nothing, error) {
	return Nothing{}, a.change(func(d *gameset.Draft) error {
		d.Purge()
		return nil
	})
}
