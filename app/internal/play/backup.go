package play

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/game"
)

// Backup is all that a club remembers.
type Backup struct {
	Settings Settings            `json:"settings"`
	Tables   map[game.Kind]State `json:"tables"`
}

// Backup describes the club. It is good until a table next changes.
func (c *Club) Backup() Backup {
	backup := Backup{Settings: c.settings, Tables: map[game.Kind]State{}}
	for _, kind := range game.Kinds() {
		backup.Tables[kind] = c.table(kind).state
	}
	return backup
}

// Validate guarantees that a backup can be restored.
func (b Backup) Validate() error {
	for kind, state := range b.Tables {
		if err := state.validate(kind); err != nil {
			return err
		}
		for opponent := range state.Scores {
			if err := opponent.validate(kind); err != nil {
				return fmt.Errorf("in the scores, %w", err)
			}
		}
	}
	return b.Settings.validate()
}

// Without leaves out the games that are known, since the backup's state of them may be out of date.
func (b Backup) Without(known func(game.ID) bool) Backup {
	tables := map[game.Kind]State{}
	for kind, state := range b.Tables {
		state.Shelf = slices.DeleteFunc(slices.Clone(state.Shelf), func(m Match) bool { return known(m.ID) })
		if known(state.Match.ID) {
			state.Match = Match{Record: game.Record{Setup: state.Setup}, Opponent: state.Match.Opponent}
		}
		tables[kind] = state
	}
	return Backup{b.Settings, tables}
}

// Restore takes a valid backup's settings, the higher of each score, and its unfinished games. It displaces no game,
// and doing it again changes nothing.
func (c *Club) Restore(backup Backup) {
	c.Adjust(func(s *Settings) { *s = backup.Settings })
	for kind, state := range backup.Tables {
		c.table(kind).restore(state)
	}
}

func (t *Table) restore(saved State) {
	t.Reload()
	t.state.addResults(saved)
	vacant := !t.worthKeeping()
	t.state.Setup, t.state.Ballots = saved.Setup, saved.Ballots
	switch {
	case vacant && t.state.lacks(saved.Match):
		saved.Match.Displacing = false
		t.seat(saved.Match)
	case vacant:
		t.restart(saved.Setup, saved.Match.Opponent)
	}
	t.state.addGames(saved)
	t.save()
}

// InProgress names the games at the backup's tables and on their shelves.
func (b Backup) InProgress() (ids []game.ID) {
	for _, state := range b.Tables {
		for _, match := range append([]Match{state.Match}, state.Shelf...) {
			ids = append(ids, match.ID)
		}
	}
	return ids
}
