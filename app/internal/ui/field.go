package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// field is a labelled line of text. It writes to its input only what did not come from it, since a drawing that
// lagged a key behind would otherwise undo that key.
type field struct {
	app.Compo
	Label, Text string
	Invalid     bool
	Type        func(text string)
	Enter       func()

	shown string
}

func (f *field) Render() app.UI {
	return app.Form().OnSubmit(f.submit).Body(app.Label().Class("field").Body(
		app.Span().Text(f.Label),
		app.Input().Type("text").Aria("invalid", f.Invalid).OnInput(f.input).
			Attr("autocomplete", "off").Attr("autocapitalize", "characters").Attr("autocorrect", "off").Attr("spellcheck", "false"),
	))
}

func (f *field) OnMount(ctx app.Context) { f.OnUpdate(ctx) }

func (f *field) OnUpdate(app.Context) {
	if f.shown != f.Text {
		f.shown = f.Text
		f.JSValue().Call("querySelector", "input").Set("value", f.Text)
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
