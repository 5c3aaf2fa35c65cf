package library

import (
	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/backup"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/text"
)

// importer holds the current import. It goes on when the screen is left, since the player asked for its result.
type importer struct {
	status  importStatus
	reading job.Slot
}

// step is how far an import has got. It can be cancelled only while it is reading.
type step uint8

const (
	idle step = iota
	reading
	saving
	finished
)

// importStatus is an import or a restore as the screen shows it.
type importStatus struct {
	step    step
	percent job.Percent
	// A finished import has a report or, if it changed nothing, an err.
	report archive.Report
	err    error
	// restored is set if the report is of a backup.
	restored bool
}

func (s importStatus) busy() bool { return s.step == reading || s.step == saving }

// startImport brings in files of games, or restores a backup.
func (l *library) startImport(sources ...archive.Source) {
	if l.status.busy() {
		l.problem(text.Of("One import is still running. Try again when it has finished."))
		return
	}
	if err := archive.CheckSize(sources); err != nil {
		l.status = importStatus{step: finished, err: err}
		return
	}
	l.status = importStatus{step: reading}
	request := archive.Import{Ticket: archive.NewTicket(), Sources: sources}
	report := func(percent job.Percent) { l.status.percent = percent }
	l.reading.Hold(l.archive.Stage(request, report, func(documents *archive.Documents, err error) {
		l.reading.Done()
		if err == nil {
			err = l.commitImport(request, documents)
		}
		if err != nil {
			l.status = importStatus{step: finished, err: err}
		}
	}))
}

// commitImport has the archive take what it has read, unless that is a backup whose documents are not sound.
func (l *library) commitImport(request archive.Import, documents *archive.Documents) (err error) {
	var contents backup.Contents
	if documents != nil {
		contents, err = backup.Read(*documents)
	}
	if err != nil {
		return err
	}
	request.InProgress = contents.InProgress()
	l.status = importStatus{step: saving, percent: 100}
	l.outbox.Send()
	l.archive.Commit(request, func(report archive.Report, err error) {
		l.status = importStatus{step: finished, report: report, restored: documents != nil && err == nil, err: err}
		if l.status.restored {
			l.backup.Restore(contents, report.Met)
		}
		l.search("")
		l.outbox.ReportChange()
	})
	return nil
}

// dismissImport cancels an import that is still being read, or puts away the report of one that has finished.
func (i *importer) dismissImport() {
	i.reading.Cancel()
	if i.status.step != saving {
		i.status = importStatus{}
	}
}
