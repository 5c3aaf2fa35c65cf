package library

import (
	"strings"

	"doublecorner/app/internal/play"
	"doublecorner/engine/rules"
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
	Report Report
	Err    error
}

// Busy reports whether files are on their way in.
func (i Intake) Busy() bool { return i.Step == Reading || i.Step == Saving }

// Intake describes the import in hand.
func (l *Library) Intake() Intake { return l.intake }

// Import brings in files of games, or restores a backup.
func (l *Library) Import(sources ...Source) {
	if l.intake.Busy() {
		l.notify("One import is still running. Try again when it has finished.")
		return
	}
	if err := checkSize(sources); err != nil {
		l.intake = Intake{Step: Finished, Err: err}
		return
	}
	l.intake = Intake{Step: Reading}
	l.cancelIntake = l.clerk.Stage(sources, func(percent play.Percent) { l.intake.Percent = percent }, l.admit)
}

func (l *Library) admit(_ Nothing, err error) {
	if err != nil {
		l.intake = Intake{Step: Finished, Err: err}
		return
	}
	l.intake = Intake{Step: Saving, Percent: 100}
	l.File()
	l.clerk.Admit(Nothing{}, func(report Report, err error) {
		if l.intake = (Intake{Step: Finished, Report: report, Err: err}); report.Club != nil {
			l.club.Restore(*report.Club)
			l.journal.Restore(report.Progress)
		}
		l.Search("")
	})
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

// PastedPosition reports whether a text is meant as a FEN and not as games, and reads it if so.
func PastedPosition(text string) (position rules.Position, meant bool, err error) {
	const longest = 400
	if len(text) > longest {
		return position, false, nil
	}
	position, err = rules.ParseFEN(text)
	start := strings.ToUpper(strings.TrimLeft(text, "\"' \t\r\n"))
	return position, err == nil || strings.HasPrefix(start, "B:") || strings.HasPrefix(start, "W:"), err
}
