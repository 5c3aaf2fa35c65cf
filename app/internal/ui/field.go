package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// fieldKind is what a field is for.
type fieldKind uint8

const (
	notation fieldKind = iota // one line that a keyboard must not correct
	words                     // one line, such as a name
	prose                     // any number of lines
)

// field is a labelled box of text. It writes to its input only what did not come from it, since a drawing that
// lagged a key behind would otherwise undo that key.
type field struct {
	app.Compo
	Label, Text string
	Kind        fieldKind
	Invalid     bool
	Type        func(text string)
	Enter       func()

	shown string
}

func (f *field) Render() app.UI {
	return app.Form().OnSubmit(f.submit).Body(app.Label().Class("field").Body(app.Span().Text(f.Label), f.drawInput()))
}

func (f *field) drawInput() app.UI {
	if f.Kind == prose {
		return app.Textarea().Rows(4).OnInput(f.input)
	}
	input := app.Input().Type("text").Aria("invalid", f.Invalid).Attr("autocomplete", "off").OnInput(f.input)
	if f.Kind == notation {
		input.Class("notation").Attr("autocapitalize", "characters").Attr("autocorrect", "off").Attr("spellcheck", "false")
	}
	return input
}

func (f *field) OnMount(ctx app.Context) { f.OnUpdate(ctx) }

func (f *field) OnUpdate(app.Context) {
	if f.shown != f.Text {
		f.shown = f.Text
		f.JSValue().Call("querySelector", "input, textarea").Set("value", f.Text)
	}
}

func (f *field) input(_ app.Context, e app.Event) {
	f.shown = e.Get("target").Get("value").String()
	f.Type(f.shown)
}

func (f *field) submit(_ app.Context, e app.Event) {
	e.PreventDefault()
	f.Enter()
}
