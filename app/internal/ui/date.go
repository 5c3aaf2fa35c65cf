package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
)

// dateField passes on what is typed only while it is a date. While it is not, the game has the date that it had before.
type dateField struct {
	app.Compo
	Date  string
	Set   func(date string)
	Enter func()

	before, typed string
	err           error
}

func (f *dateField) OnInit() { f.before, f.typed = f.Date, strings.TrimRight(f.Date, "?.") }

func (f *dateField) Render() app.UI {
	note := "The year first, as in 2026.03.14. The day and month may be left out."
	if f.err != nil {
		note = "That date is not kept: " + f.err.Error() + "."
	}
	return app.Div().Body(
		&field{Label: "Date", Text: f.typed, Kind: words, Invalid: f.err != nil, Type: f.take, Enter: f.enter},
		app.P().Class("note", only(f.err != nil, "problem")).Role("status").Text(note),
	)
}

func (f *dateField) take(text string) {
	date, err := analysis.ParseDate(text)
	if err != nil {
		date = f.before
	}
	f.typed, f.err = text, err
	if date != f.Date {
		f.Set(date)
	}
}

func (f *dateField) enter() {
	if f.err == nil {
		f.Enter()
	}
}
