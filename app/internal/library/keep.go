package library

import (
	"cmp"
	"errors"
	"slices"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// KeepNotes keeps a game that was changed on the analysis board, and returns its ID.
func (l *Library) KeepNotes(edit analysis.Edit) game.ID {
	g := archive.Game{ID: edit.ID, Lineup: edit.Lineup, Notes: edit.After}
	switch {
	case g.ID != "":
	case edit.IsRecord:
		g.ID, g.Record = archive.ImportID(edit.Before, 1), edit.Before
	default:
		g.ID = game.NewID()
	}
	l.add(g, edit.Before)
	return g.ID
}

// keepPlayed hears of every change at a table. It files a game once it is over or left.
func (l *Library) keepPlayed(played play.Played) {
	g := archive.Game{ID: played.ID, Lineup: &played.Lineup}
	switch {
	case !played.Begun:
	case played.Record.Kind == game.Line:
		g.Line = &archive.LineGame{Record: played.Record, Date: played.PDN.Tag("Date"), Result: played.PDN.Tag("Result")}
		g.Line.Moves = slices.Clone(g.Line.Moves)
	default:
		g.Record = played.PDN.String()
	}
	if g.ID != "" {
		l.add(g, "")
	}
	if !played.Begun || played.Over {
		l.File()
	}
}

// add lets the game that is being played or annotated change in the outbox alone, which costs little.
func (l *Library) add(g archive.Game, before string) {
	l.lastChange = max(archive.Now(), l.lastChange+1)
	g.Changed = l.lastChange
	outbox := l.outbox.read().with(archive.Change{Game: g}, before)
	l.outbox.write(outbox)
	if len(outbox) > 1 && l.filingFailure == nil {
		l.File()
	}
}

// File sends the changes that are waiting to the archive.
func (l *Library) File() {
	outbox := l.outbox.read()
	if len(outbox) == 0 {
		l.filingFailure = nil
	}
	var fresh Outbox
	for i, p := range outbox {
		if !slices.ContainsFunc(l.sending, p.is) {
			outbox[i].Sent, fresh = true, append(fresh, p)
		}
	}
	if len(fresh) == 0 {
		return
	}
	if slices.ContainsFunc(fresh, func(p pending) bool { return !p.Sent }) {
		l.outbox.write(outbox)
	}
	l.sending = append(l.sending, fresh...)
	isFresh := func(p pending) bool { return slices.ContainsFunc(fresh, p.is) }
	l.client.Keep(fresh.changes(), func(_ archive.Nothing, err error) {
		l.sending, l.filingFailure = slices.DeleteFunc(l.sending, isFresh), err
		if err == nil {
			l.outbox.write(slices.DeleteFunc(l.outbox.read(), isFresh))
			l.changed()
		}
	})
}

// Failure is why games are not reaching the disk, if they are not.
func (l *Library) Failure() error { return cmp.Or(l.filingFailure, l.diskFailure) }

// Revisit has the archive look at the disk again, since the browser may have cleared it.
func (l *Library) Revisit() {
	if l.revisiting {
		l.revisitAgain = true
		return
	}
	l.revisiting = true
	l.client.Revisit(archive.Nothing{}, func(health archive.Health, err error) {
		l.noteHealth(health, err)
		again := l.revisitAgain
		l.revisiting, l.revisitAgain = false, false
		if again {
			l.Revisit()
		}
	})
}

func (l *Library) noteHealth(health archive.Health, err error) {
	l.diskFailure = err
	if health.Unsaved != "" {
		l.diskFailure = errors.New(health.Unsaved)
	}
}

// Reconnect is for a disk that has stopped answering. If it still does not, a new worker tries, since a browser may
// have cut off only the old one.
func (l *Library) Reconnect() {
	l.list = Answer[archive.Listing]{cancel: l.list.cancel}
	l.client.List(l.query, func(_ archive.Listing, err error) {
		if err != nil {
			l.client.Restart()
		}
		l.Refresh()
	})
}
