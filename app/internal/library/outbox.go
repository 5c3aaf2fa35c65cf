package library

import (
	"cmp"
	"encoding/json"
	"slices"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/play"
)

// Outbox holds changes, the oldest first, until the archive has them. It is saved before a tap returns, which the
// archive cannot be, and every tab shares it.
type Outbox []pending

type pending struct {
	archive.Change
	// Sent is set once a tab has sent the change, after which the archive may have it.
	Sent bool `json:"sent,omitempty"`
}

// is reports whether two are one change. No two changes of a game have the same moment.
func (p pending) is(other pending) bool { return p.ID == other.ID && p.Changed == other.Changed }

func (o Outbox) changes() (changes []archive.Change) {
	for _, p := range o {
		changes = append(changes, p.Change)
	}
	return changes
}

// with adds a change, in place of the game's last if it makes that needless. Before is the text that notes were made from.
func (o Outbox) with(change archive.Change, before string) Outbox {
	// A browser's clock is coarse.
	change.Added, change.Changed = archive.Now(), max(archive.Now(), change.Changed)
	if change.Notes != "" {
		change.Bases = []archive.Digest{archive.DigestOf(before)}
	}
	last := -1
	for i, old := range o {
		if old.ID == change.ID {
			change.Added, change.Changed, last = min(change.Added, old.Added), max(change.Changed, old.Changed+1), i
		}
	}
	if last >= 0 && o[last].Notes == before && o[last].Format1ID == "" {
		if change.Notes != "" {
			change.Record, change.Bases = cmp.Or(change.Record, o[last].Record), o[last].basesFor(change)
		}
		o = slices.Concat(o[:last], o[last+1:])
	}
	return append(o, pending{Change: change})
}

// basesFor lists the texts that the archive may hold when it gets a change that replaces this one.
func (p pending) basesFor(next archive.Change) []archive.Digest {
	if p.Sent {
		return slices.Concat(p.Bases, next.Bases)
	}
	return p.Bases
}

// Merge adds the changes of another outbox.
func (o Outbox) Merge(other Outbox) Outbox {
	for _, p := range other {
		if !slices.ContainsFunc(o, p.is) {
			o = append(o, p)
		}
	}
	slices.SortStableFunc(o, func(a, b pending) int { return cmp.Compare(a.Changed, b.Changed) })
	return o
}

// Repair drops the changes that the archive would refuse, so that they do not hold up the others.
func (o *Outbox) Repair() (damage error) {
	*o = slices.DeleteFunc(*o, func(p pending) bool {
		err := p.Validate()
		damage = cmp.Or(damage, err)
		return err != nil
	})
	return damage
}

// UnmarshalFormat1 reads the outbox as format 1 stored it.
func (o *Outbox) UnmarshalFormat1(data []byte) error {
	var games []archive.Format1Game
	err := json.Unmarshal(data, &games)
	for _, g := range games {
		*o = append(*o, pending{Change: g.Change()})
	}
	return err
}

// savedOutbox reads the outbox before each use, since any tab may have changed it.
type savedOutbox struct {
	saver   play.Saver[Outbox]
	current Outbox
}

func (s *savedOutbox) read() Outbox {
	s.saver.Load(func(saved Outbox) error {
		s.current = saved
		return nil
	})
	return slices.Clone(s.current)
}

func (s *savedOutbox) write(outbox Outbox) {
	s.current = outbox
	s.saver.Save(outbox)
}
