package analysis

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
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
	note := text.Of("The year first, as in 2026.03.14. The day and month may be left out.")
	if f.err != nil {
		note = text.Of("That date is not kept: {cause}.", text.Cause(f.err))
	}
	return app.Div().Body(
		&widget.Field{Label: text.Of("Date"), Text: f.typed, Kind: widget.LineField, Invalid: f.err != nil, Type: f.take, Enter: f.enter},
		widget.Feedback(note, f.err != nil),
	)
}

func (f *dateField) take(typed string) {
	date, err := parseDate(typed)
	if err != nil {
		date = f.before
	}
	f.typed, f.err = typed, err
	if date != f.Date {
		f.Set(date)
	}
}

func (f *dateField) enter() {
	if f.err == nil {
		f.Enter()
	}
}
