package library

import (
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// Call puts a question to the archive. The answer comes later, between taps, and never once it is cancelled.
type Call[Q, A any] func(question Q, answer func(A, error)) play.Cancel

// Clerk reaches the methods of an Archive, which takes the calls in the order in which they were made.
type Clerk struct {
	Keep     Call[[]Game, Nothing]
	List     Call[Query, Listing]
	Look     Call[Probe, Precedents]
	Fetch    Call[game.ID, Game]
	Delete   Call[Selection, int]
	Undelete Call[Nothing, Nothing]
	Export   Call[Selection, Exported]
	BackUp   Call[Belongings, Exported]
	Salvage  Call[Documents, Exported]
	Stage    func(sources []Source, progress func(play.Percent), answer func(Nothing, error)) play.Cancel
	Admit    Call[Nothing, Report]
}

// Library is the page's side of the library. It asks for nothing until a game is kept or a screen wants something.
type Library struct {
	clerk   Clerk
	club    *play.Club
	journal *learn.Journal
	notify  func(problem string)
	tray    tray

	query Query
	list  Answer[Listing]
	look  Answer[Precedents]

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

func askAgain[Q, A any](last *Answer[A], call Call[Q, A], question Q) {
	if last.cancel != nil {
		last.cancel()
	}
	last.cancel = call(question, func(value A, err error) { *last = Answer[A]{Value: value, Known: err == nil, Err: err} })
}

// New returns a library that keeps the club's games. Those on their way to the archive wait in unfiled.
func New(clerk Clerk, club *play.Club, journal *learn.Journal, unfiled play.Saver[[]Game], notify func(problem string)) *Library {
	l := &Library{clerk: clerk, club: club, journal: journal, notify: notify, tray: tray{saver: unfiled}}
	club.KeepWith(l.keepPlayed)
	return l
}

// Query is the search and the page that were last asked for.
func (l *Library) Query() Query { return l.query }

// Listing is the list of games.
func (l *Library) Listing() Answer[Listing] { return l.list }

// Refresh asks for the list afresh.
func (l *Library) Refresh() {
	l.File()
	askAgain(&l.list, l.clerk.List, l.query)
}

// Revisit has the archive look at the disk again if it has tried before, since the browser may have cleared it.
func (l *Library) Revisit() {
	if l.list.Known || l.list.Err != nil || l.look.Known || l.tray.sent != nil {
		l.Refresh()
	}
}

// Search lists the games that have every word of a text in their details.
func (l *Library) Search(text string) {
	l.query = Query{Search: text}
	l.Refresh()
}

// Turn goes to a page of the list.
func (l *Library) Turn(page int) {
	l.query.Page = page
	l.Refresh()
}

// Look asks which games reached a position.
func (l *Library) Look(probe Probe) {
	l.File()
	askAgain(&l.look, l.clerk.Look, probe)
}

// Precedents is the answer to Look. It is for an earlier position until the new one arrives.
func (l *Library) Precedents() Answer[Precedents] { return l.look }

// Open fetches a game. One of checkers goes to analyse, with the ID under which to keep any notes on it.
func (l *Library) Open(id game.ID, analyse func(game.ID, pdn.Game), explore func(game.Record)) {
	l.File()
	l.clerk.Fetch(id, func(g Game, err error) {
		var record pdn.Game
		if err == nil && g.Line == nil {
			record, err = game.ReadPDN(g.PDN)
		}
		switch {
		case l.failed("That game cannot be opened", err):
		case g.Line != nil:
			explore(g.Line.Record)
		case g.Played:
			analyse(NotesID(id), record)
		default:
			analyse(id, record)
		}
	})
}

// Delete removes games, and says how many.
func (l *Library) Delete(selection Selection, done func(count int)) {
	l.File()
	l.clerk.Delete(selection, func(count int, err error) {
		if !l.failed("Nothing was deleted", err) {
			if l.intake.Step == Finished {
				l.Dismiss()
			}
			done(count)
		}
	})
	l.Refresh()
}

// Undelete takes back the last Delete.
func (l *Library) Undelete() {
	l.clerk.Undelete(Nothing{}, func(_ Nothing, err error) { l.failed("That could not be undone", err) })
	l.Refresh()
}

// Export makes a PDN file of games.
func (l *Library) Export(selection Selection, done func(Exported)) {
	l.File()
	l.clerk.Export(selection, l.handing("Nothing was exported", done))
}

// BackUp makes one file of everything.
func (l *Library) BackUp(done func(Exported)) {
	l.File()
	l.clerk.BackUp(Belongings{l.club.Backup(), l.journal.Read(), l.tray.games}, l.handing("No backup was made", done))
}

// Salvage makes one file of what could not be opened.
func (l *Library) Salvage(unopened Documents, done func(Exported)) {
	l.clerk.Salvage(unopened, l.handing("Nothing was exported", done))
}

func (l *Library) handing(failure string, done func(Exported)) func(Exported, error) {
	return func(exported Exported, err error) {
		if l.failed(failure, err) {
			return
		}
		if done(exported); exported.Warning != "" {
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
