package gameset

import (
	"cmp"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/text"
)

// Change is a new state of a game. With Notes it comes from the analysis board, and otherwise from play, where one with
// no record says that every move was taken back.
type Change struct {
	Game
	// Bases are the texts that the notes were made from. Notes replace one of those, and are merged with any other.
	Bases []Digest `json:"bases,omitempty"`
	// Format1ID is set for a change that format 1 made, to the ID of the game or the copy that it replaces.
	Format1ID game.ID `json:"format1Id,omitempty"`
}

// Validate guarantees that the archive can take the change.
func (c Change) Validate() error {
	if !c.recorded() && c.Notes == "" {
		return nil
	}
	_, err := newEntry(c.Game)
	return err
}

// Keep makes changes, in order. Making them again changes nothing.
func (d *Draft) Keep(changes []Change) error {
	for _, c := range changes {
		digest := DigestOf(encodeJSON(c))
		if slices.Contains(d.ledger.Applied, digest) {
			continue
		}
		if err := d.keepChange(c); err != nil {
			return text.Error("a game cannot be read: {cause}", text.Cause(err))
		}
		d.ledger.Applied = append(d.ledger.Applied, digest)
	}
	d.ledger.Applied = d.ledger.Applied[max(0, len(d.ledger.Applied)-len(changes)-maxApplied):]
	return nil
}

func (d *Draft) keepChange(c Change) error {
	if c.Format1ID != "" && d.format1 != nil {
		return d.keepFormat1(c)
	}
	d.format1 = nil
	if c.Notes != "" {
		return d.keepNotes(c)
	}
	return d.keepPlayed(c)
}

func (d *Draft) keepNotes(c Change) error {
	c.Changed = 0
	e, err := newEntry(c.Game)
	if err != nil {
		return err
	}
	old := d.Find(c.ID)
	switch {
	case old == nil:
		d.put(e)
		return nil
	case old.Text() == c.Notes:
		return nil
	case !sameGame(old, e):
		_, err = d.absorb(e, &Tally{})
		return err
	}
	g := old.Game
	g.Record = cmp.Or(old.Record, c.Record)
	g.Notes, err = c.applyTo(old.Game)
	if err != nil || g.Text() == old.Text() {
		return err
	}
	return d.putGame(g)
}

// applyTo returns the notes that a game has after the change.
func (c Change) applyTo(old Game) (string, error) {
	switch {
	case slices.Contains(c.Bases, DigestOf(old.Text())):
		return c.Notes, nil
	case old.Record != "" && slices.Contains(c.Bases, DigestOf(old.Record)):
		games, err := parseAll(old.Record, old.Notes, c.Notes)
		if err != nil {
			return "", err
		}
		return withDropped(movetree.MergeEdits(games[0], games[1], games[2])), nil
	}
	return mergeUnreported(c.Notes, old.Text())
}

func (d *Draft) keepPlayed(c Change) error {
	old := d.Find(c.ID)
	switch {
	case old == nil && !c.recorded():
		return nil
	case old == nil:
		return d.putGame(c.Game)
	case c.Changed <= old.Changed && old.Changed <= Now():
		return nil // Another tab has stored this state, or a later one.
	case !c.recorded():
		return d.withdraw(old, c.Changed)
	}
	c.Added = old.Added
	e, err := newEntry(c.Game)
	if err != nil {
		return err
	}
	if old.Restored && !e.continues(old) {
		if old.continues(e) {
			return nil
		}
		d.put(e)
		_, err = d.absorb(old.forked(), &Tally{})
		return err
	}
	if old.Notes != "" && e.Line == nil {
		c.Notes, _, err = followPlay(old, e)
	}
	return cmp.Or(err, d.putGame(c.Game))
}

// withdraw removes a game of which every move was taken back. Any notes on it stay, as analysis.
func (d *Draft) withdraw(old *Entry, changed Moment) error {
	switch {
	case old.Restored:
	case old.Notes == "":
		d.remove(old.ID)
	default:
		notes, _, err := followPlay(old, &Entry{result: game.Unfinished})
		return cmp.Or(err, d.putGame(Game{ID: old.ID, Added: old.Added, Changed: changed, Lineup: old.Lineup, Notes: notes}))
	}
	return nil
}
