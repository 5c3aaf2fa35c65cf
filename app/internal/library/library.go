// Package library is the page's side of the library. It holds what the screens show and the changes that are on their
// way to the [archive.Archive], which is in the worker.
package library

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

// Library asks for nothing until a game is kept or a screen wants something.
type Library struct {
	client  archive.Client
	club    *play.Club
	journal *learn.Journal
	notify  func(problem string)
	changed func()

	outbox savedOutbox
	// sending holds the changes that the archive has been sent and has not answered for.
	sending                    Outbox
	lastChange                 archive.Moment
	filingFailure, diskFailure error
	revisiting, revisitAgain   bool

	query archive.Query
	list  Answer[archive.Listing]
	look  Answer[archive.Precedents]

	intake       Intake
	cancelIntake play.Cancel
}

// Answer is the last that was heard to a question that a screen keeps asking.
type Answer[T any] struct {
	Value T
	// Known is false until the first answer, and after a failure.
	Known bool
	Err   error

	cancel play.Cancel
}

func askAgain[Q, A any](last *Answer[A], call archive.Call[Q, A], question Q, then func()) {
	if last.cancel != nil {
		last.cancel()
	}
	last.cancel = call(question, func(value A, err error) {
		*last = Answer[A]{Value: value, Known: err == nil, Err: err}
		then()
	})
}

// New returns a library that keeps the club's games.
func New(client archive.Client, club *play.Club, journal *learn.Journal, outbox play.Saver[Outbox], notify func(problem string)) *Library {
	l := &Library{client: client, club: club, journal: journal, notify: notify, changed: func() {}, outbox: savedOutbox{saver: outbox}}
	club.KeepWith(l.keepPlayed)
	return l
}

// OnChange names a function to call whenever this tab has changed a game in the archive.
func (l *Library) OnChange(changed func()) { l.changed = changed }

// Query is the search and the page that were last asked for.
func (l *Library) Query() archive.Query { return l.query }

// Listing is the list of games.
func (l *Library) Listing() Answer[archive.Listing] { return l.list }

// Refresh asks for the list afresh.
func (l *Library) Refresh() {
	l.File()
	askAgain(&l.list, l.client.List, l.query, func() {
		if l.list.Known {
			l.noteHealth(l.list.Value.Health, nil)
		}
	})
}

// Search lists the games that have every word of a text in their details.
func (l *Library) Search(text string) {
	l.query = archive.Query{Search: text}
	l.Refresh()
}

// Turn goes to a page of the list.
func (l *Library) Turn(page int) {
	l.query.Page = page
	l.Refresh()
}

// Look asks which games reached a position.
func (l *Library) Look(probe archive.Probe) {
	l.File()
	askAgain(&l.look, l.client.Look, probe, func() {})
}

// Precedents is the answer to Look. It is for an earlier position until the new one arrives.
func (l *Library) Precedents() Answer[archive.Precedents] { return l.look }

// Open fetches a game, and tells the player if it cannot.
func (l *Library) Open(id game.ID, open func(archive.Game) error) {
	l.fetch(id, func(g archive.Game, err error) {
		if err == nil {
			err = open(g)
		}
		l.failed("That game cannot be opened", err)
	})
}

// Latest gives the text of a game as it now stands, unless that cannot be had.
func (l *Library) Latest(id game.ID, answer func(text string)) {
	l.fetch(id, func(g archive.Game, err error) {
		if err == nil {
			answer(g.Text())
		}
	})
}

// fetch takes along the game's changes, since filing them may fail.
func (l *Library) fetch(id game.ID, answer func(archive.Game, error)) {
	own := slices.DeleteFunc(l.outbox.read(), func(p pending) bool { return p.ID != id })
	l.client.Fetch(archive.GameRequest{ID: id, Pending: own.changes()}, answer)
}

// Delete removes games, and says how many, unless there were none.
func (l *Library) Delete(selection archive.Selection, done func(count int)) {
	l.File()
	l.client.Delete(archive.Deletion{Ticket: archive.NewTicket(), Selection: selection}, func(count int, err error) {
		if l.failed("Nothing was deleted", err) || count == 0 {
			return
		}
		if l.intake.Step == Finished {
			l.Dismiss()
		}
		done(count)
	})
	l.Refresh()
}

// Undelete takes back the last Delete. It leaves a report if that did more than put the games back.
func (l *Library) Undelete() {
	l.File()
	l.client.Undelete(archive.NewTicket(), func(tally archive.Tally, err error) {
		if !l.failed("That could not be undone", err) && tally.Merged+tally.Known > 0 && !l.intake.Busy() {
			l.intake = Intake{Step: Finished, Report: archive.Report{Tally: tally}}
		}
		l.changed()
	})
	l.Refresh()
}

// Purge removes the deleted games for good.
func (l *Library) Purge() {
	l.client.Purge(archive.Nothing{}, func(_ archive.Nothing, err error) { l.failed("Nothing was removed", err) })
	l.Refresh()
}

// Export makes a PDN file of games.
func (l *Library) Export(request archive.Export, done func(archive.Exported)) {
	l.File()
	l.client.Export(request, l.deliver("Nothing was exported", done))
}

// ExportUnreadable makes one file of what could not be opened.
func (l *Library) ExportUnreadable(unopened archive.Texts, done func(archive.Exported)) {
	l.client.ExportUnreadable(unopened, l.deliver("Nothing was exported", done))
}

func (l *Library) deliver(failure string, done func(archive.Exported)) func(archive.Exported, error) {
	return func(exported archive.Exported, err error) {
		if l.failed(failure, err) {
			return
		}
		done(exported)
		if exported.Warning != "" {
			l.notify(exported.Warning)
		}
	}
}

// failed tells the player of an error, if there is one.
func (l *Library) failed(what string, err error) bool {
	if err != nil {
		l.notify(fmt.Sprintf("%s: %v.", what, err))
	}
	return err != nil
}
