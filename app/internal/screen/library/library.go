// Package library is the screen that lists, imports, exports and deletes games. The games themselves are in package
// archive, in the worker.
package library

import (
	"errors"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/backup"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/outbox"
	"doublecorner/app/internal/text"
)

// library is the screen's controller. It sends the outbox before each request, so that the archive is up to date.
type library struct {
	archive archive.Client
	outbox  *outbox.Outbox
	backup  backup.Service
	// problem tells the player of one.
	problem func(message string)

	query   archive.Query
	listing archive.Answer[archive.Listing]
	importer
}

// refresh asks for the list afresh.
func (l *library) refresh() {
	l.outbox.Send()
	archive.AskAgain(&l.listing, l.list, l.query, func(listing archive.Listing) { l.outbox.NoteHealth(listing.Health) })
}

// list fails if the disk cannot be read, but still gives the listing of what the worker holds.
func (l *library) list(query archive.Query, answer func(archive.Listing, error)) job.Cancel {
	return l.archive.List(query, func(listing archive.Listing, err error) {
		if listing.Failure != "" {
			err = errors.New(listing.Failure)
		}
		answer(listing, err)
	})
}

// search lists the games that have every word of a text in their details.
func (l *library) search(words string) {
	l.query = archive.Query{Search: words}
	l.refresh()
}

// turnTo goes to a page of the list.
func (l *library) turnTo(page int) {
	l.query.Page = page
	l.refresh()
}

// reconnect tries again to open a library that could not be opened.
func (l *library) reconnect() {
	l.listing.Forget()
	l.outbox.Reconnect(l.refresh)
}

// delete removes games, and says how many, unless there were none.
func (l *library) delete(selection archive.Selection, done func(count int)) {
	l.outbox.Send()
	l.archive.Delete(archive.Deletion{Ticket: archive.NewTicket(), Selection: selection}, func(count int, err error) {
		switch {
		case err != nil:
			l.problem(text.Of("Nothing was deleted: {cause}.", text.Cause(err)))
		case count > 0:
			if l.status.step == finished {
				l.dismissImport()
			}
			done(count)
		}
	})
	l.refresh()
}

// undelete takes back the last delete. It leaves a report if that did more than put the games back.
func (l *library) undelete() {
	l.outbox.Send()
	l.archive.Undelete(archive.NewTicket(), func(tally archive.Tally, err error) {
		switch {
		case err != nil:
			l.problem(text.Of("That could not be undone: {cause}.", text.Cause(err)))
		case tally.Merged+tally.Known > 0 && !l.status.busy():
			l.status = importStatus{step: finished, report: archive.Report{Tally: tally}}
		}
		l.outbox.ReportChange()
	})
	l.refresh()
}

// purge removes the deleted games for good.
func (l *library) purge() {
	l.archive.Purge(archive.Nothing{}, func(_ archive.Nothing, err error) {
		if err != nil {
			l.problem(text.Of("Nothing was removed: {cause}.", text.Cause(err)))
		}
	})
	l.refresh()
}

// export makes a PDN file of games.
func (l *library) export(request archive.Export, done func(archive.Exported, error)) {
	l.outbox.Send()
	l.archive.Export(request, done)
}
