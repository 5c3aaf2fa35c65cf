// Package outbox carries changed games from the page to the archive, which is in the worker.
//
// A change is saved before the tap that made it returns, which the archive could not promise, and stays in the outbox
// until the archive has it. Every tab shares the one outbox.
package outbox

import (
	"slices"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/archive/gameset"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/saved"
	"doublecorner/app/internal/session"
)

// Outbox asks nothing of the archive until there is something to send.
type Outbox struct {
	archive archive.Client
	saved   saved.Value[Changes]
	waiting Changes
	// sending holds the changes that the archive has been sent and has not answered for.
	sending    Changes
	lastChange gameset.Moment
	listener   func()

	sendFailure, diskFailure error
	checking, checkAgain     bool
	// snapshots are those of replaced workers that no new one has yet taken.
	snapshots []archive.Snapshot
}

// New returns an outbox that has read nothing yet.
func New(client archive.Client, saved saved.Value[Changes]) *Outbox {
	return &Outbox{archive: client, saved: saved}
}

// Edit is a change to a game on the analysis board, whose texts are PDN.
type Edit struct {
	// ID is empty for a game that is not yet in the library.
	ID            game.ID
	Lineup        *gameinfo.Lineup
	Before, After string
	// IsRecord is set if Before is someone's game that is not yet in the library, rather than a bare position.
	IsRecord bool
}

// KeepNotes takes an edit, and returns its game's ID.
func (o *Outbox) KeepNotes(edit Edit) game.ID {
	g := archive.Game{ID: edit.ID, Lineup: edit.Lineup, Notes: edit.After}
	switch {
	case g.ID != "":
	case edit.IsRecord:
		g.ID, g.Record = gameset.ImportID(edit.Before, 1), edit.Before
	default:
		g.ID = game.NewID()
	}
	o.add(g, edit.Before)
	return g.ID
}

// KeepPlayed takes every change of a game in progress. It sends the game once that is over or left.
func (o *Outbox) KeepPlayed(played session.Played) {
	g := archive.Game{ID: played.ID, Lineup: &played.Lineup}
	switch {
	case !played.Begun:
	case played.Record.Kind.Supports(game.PDN):
		g.Record = played.PDN.String()
	default:
		g.Line = &gameset.LineGame{Record: played.Record.With(), Date: played.PDN.Tag("Date"), Result: played.PDN.Tag("Result")}
	}
	if g.ID != "" {
		o.add(g, "")
	}
	if !played.Begun || played.Over {
		o.Send()
	}
}

// add lets the game that is being played or annotated change in the outbox alone, which costs little.
func (o *Outbox) add(g archive.Game, before string) {
	o.lastChange = max(gameset.Now(), o.lastChange+1)
	g.Changed = o.lastChange
	changes := o.read().with(archive.Change{Game: g}, before)
	o.write(changes)
	if len(changes) > 1 && o.sendFailure == nil {
		o.Send()
	}
}

// Send sends the changes that are waiting. The archive takes them before any request that is made later.
func (o *Outbox) Send() {
	changes := o.read()
	if len(changes) == 0 {
		o.sendFailure = nil
	}
	var fresh Changes
	for i, p := range changes {
		if !slices.ContainsFunc(o.sending, p.is) {
			changes[i].Sent, fresh = true, append(fresh, p)
		}
	}
	if len(fresh) == 0 {
		return
	}
	if slices.ContainsFunc(fresh, func(p pending) bool { return !p.Sent }) {
		o.write(changes)
	}
	o.sending = append(o.sending, fresh...)
	isFresh := func(p pending) bool { return slices.ContainsFunc(fresh, p.is) }
	o.archive.Keep(fresh.list(), func(_ archive.Nothing, err error) {
		o.sending, o.sendFailure = slices.DeleteFunc(o.sending, isFresh), err
		if err == nil {
			o.write(slices.DeleteFunc(o.read(), isFresh))
			o.ReportChange()
		}
	})
}

// Pending lists the changes that the archive may not have.
func (o *Outbox) Pending() []archive.Change { return o.read().list() }

// Fetch gets a game as it stands with its waiting changes, since sending them may fail.
func (o *Outbox) Fetch(id game.ID, answer func(archive.Game, error)) job.Cancel {
	own := slices.DeleteFunc(o.read(), func(p pending) bool { return p.ID != id })
	return o.archive.Fetch(archive.GameRequest{ID: id, Pending: own.list()}, answer)
}

// Latest gives the text of a game as it now stands, unless that cannot be had.
func (o *Outbox) Latest(id game.ID, answer func(text string)) job.Cancel {
	return o.Fetch(id, func(g archive.Game, err error) {
		if err == nil {
			answer(g.Text())
		}
	})
}

// OnChange names the function, or nil for none, that hears whenever this tab has changed a game in the archive.
func (o *Outbox) OnChange(listener func()) { o.listener = listener }

// ReportChange tells the listener of a change. An import makes its changes without the outbox.
func (o *Outbox) ReportChange() {
	if o.listener != nil {
		o.listener()
	}
}

// read loads the changes before each use, since any tab may have added to them.
func (o *Outbox) read() Changes {
	o.saved.Load(func(stored Changes) error {
		o.waiting = stored
		return nil
	})
	return slices.Clone(o.waiting)
}

func (o *Outbox) write(changes Changes) {
	o.waiting = changes
	o.saved.Save(changes)
}
