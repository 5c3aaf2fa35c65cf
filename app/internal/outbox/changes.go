package outbox

import (
	"cmp"
	"encoding/json"
	"slices"
	"sort"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/archive/gameset"
)

// Changes is the stored document: what is waiting for the archive, the oldest first.
type Changes []pending

type pending struct {
	archive.Change
	// Sent is set once a tab has sent the change, after which the archive may have it.
	Sent bool `json:"sent,omitempty"`
}

// is reports whether two are one change. No two changes of a game have the same moment.
func (p pending) is(other pending) bool { return p.ID == other.ID && p.Changed == other.Changed }

func (c Changes) list() (changes []archive.Change) {
	for _, p := range c {
		changes = append(changes, p.Change)
	}
	return changes
}

// with adds a change, in place of the game's last if it makes that needless. Before is the text that notes were made from.
func (c Changes) with(change archive.Change, before string) Changes {
	// A browser's clock is coarse.
	change.Added, change.Changed = gameset.Now(), max(gameset.Now(), change.Changed)
	if change.Notes != "" {
		change.Bases = []gameset.Digest{gameset.DigestOf(before)}
	}
	last := -1
	for i, old := range c {
		if old.ID == change.ID {
			change.Added, change.Changed, last = min(change.Added, old.Added), max(change.Changed, old.Changed+1), i
		}
	}
	if last >= 0 && c[last].Notes == before && c[last].Format1ID == "" {
		if change.Notes != "" {
			change.Record, change.Bases = cmp.Or(change.Record, c[last].Record), c[last].basesFor(change)
		}
		c = slices.Concat(c[:last], c[last+1:])
	}
	return append(c, pending{Change: change})
}

// basesFor lists the texts that the archive may hold when it gets a change that replaces this one.
func (p pending) basesFor(next archive.Change) []gameset.Digest {
	if p.Sent {
		return slices.Concat(p.Bases, next.Bases)
	}
	return p.Bases
}

// Merge adds the changes of another outbox.
func (c Changes) Merge(other Changes) Changes {
	for _, p := range other {
		if !slices.ContainsFunc(c, p.is) {
			c = append(c, p)
		}
	}
	sort.SliceStable(c, func(i, j int) bool { return c[i].Changed < c[j].Changed })
	return c
}

// Repair drops the changes that the archive would refuse, so that they do not hold up the others.
func (c *Changes) Repair() (damage error) {
	*c = slices.DeleteFunc(*c, func(p pending) bool {
		err := p.Validate()
		damage = cmp.Or(damage, err)
		return err != nil
	})
	return damage
}

// UnmarshalFormat1 reads the outbox as format 1 stored it.
func (c *Changes) UnmarshalFormat1(data []byte) error {
	var games []gameset.Format1Game
	err := json.Unmarshal(data, &games)
	for _, g := range games {
		*c = append(*c, pending{Change: g.Change()})
	}
	return err
}
