package play

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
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
	if saved.Scores[Matched].games() > t.state.Scores[Matched].games() || t.state.Ladder == (coach.Ladder{}) {
		t.state.Ladder = saved.Ladder
	}
	for opponent, theirs := range saved.Scores {
		ours := t.state.Scores[opponent]
		t.state.Scores[opponent] = Score{max(ours.Wins, theirs.Wins), max(ours.Draws, theirs.Draws), max(ours.Losses, theirs.Losses)}
	}
	vacant := !t.worthKeeping()
	t.state.Setup, t.state.Ballots = saved.Setup, saved.Ballots
	switch {
	case vacant && t.lacks(saved.Match):
		saved.Match.Displacing = false
		t.seat(saved.Match)
	case vacant:
		t.restart(saved.Setup, saved.Match.Opponent)
	}
	for _, match := range append([]Match{saved.Match}, saved.Shelf...) {
		if t.lacks(match) && len(t.state.Shelf) < shelfSize {
			t.state.Shelf = append(t.state.Shelf, match)
		}
	}
	t.save()
}

// lacks reports whether a game could be played on, and is neither on the table nor on its shelf.
func (t *Table) lacks(match Match) bool {
	same := func(own Match) bool { return own.ID == match.ID }
	return match.ID != "" && match.unfinished() && !same(t.state.Match) && !slices.ContainsFunc(t.state.Shelf, same)
}
