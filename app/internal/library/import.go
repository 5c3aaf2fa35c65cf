package library

import (
	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/play"
)

// Step is how far an import has got.
type Step uint8

// The steps. Only Reading can be cancelled.
const (
	Idle Step = iota
	Reading
	Saving
	Finished
)

// Intake is an import or a restore as its screen shows it.
type Intake struct {
	Step    Step
	Percent play.Percent
	// A finished intake has a Report or, if it changed nothing, an Err.
	Report archive.Report
	Err    error
	// Restored is set if the report is of a backup.
	Restored bool
}

// Busy reports whether files are on their way in.
func (i Intake) Busy() bool { return i.Step == Reading || i.Step == Saving }

// Intake describes the import in hand.
func (l *Library) Intake() Intake { return l.intake }

// Import brings in files of games, or restores a backup.
func (l *Library) Import(sources ...archive.Source) {
	if l.intake.Busy() {
		l.notify("One import is still running. Try again when it has finished.")
		return
	}
	if err := archive.CheckSize(sources); err != nil {
		l.intake = Intake{Step: Finished, Err: err}
		return
	}
	l.intake = Intake{Step: Reading}
	request := archive.Import{Ticket: archive.NewTicket(), Sources: sources}
	l.cancelIntake = l.client.Stage(request, func(percent play.Percent) { l.intake.Percent = percent }, func(documents *archive.Documents, err error) {
		if err == nil {
			err = l.admit(request, documents)
		}
		if err != nil {
			l.intake = Intake{Step: Finished, Err: err}
		}
	})
}

// admit has the archive take what it has read, unless that is a backup whose documents are not sound.
func (l *Library) admit(request archive.Import, documents *archive.Documents) (err error) {
	var backup backupDocuments
	if documents != nil {
		backup, err = readDocuments(*documents)
	}
	if err != nil {
		return err
	}
	request.InProgress = backup.club.InProgress()
	l.intake = Intake{Step: Saving, Percent: 100}
	l.File()
	l.client.Admit(request, func(report archive.Report, err error) {
		l.intake = Intake{Step: Finished, Report: report, Restored: documents != nil && err == nil, Err: err}
		if l.intake.Restored {
			l.restore(backup, report.Met)
		}
		l.Search("")
		l.changed()
	})
	return nil
}

// Dismiss cancels an import that is still being read, or puts away the report of one that has finished.
func (l *Library) Dismiss() {
	if l.intake.Step == Reading {
		l.cancelIntake()
	}
	if l.intake.Step != Saving {
		l.intake = Intake{}
	}
}
