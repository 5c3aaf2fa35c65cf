package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// FieldKind is what a field is for.
type FieldKind uint8

// The kinds of field.
const (
	NotationField FieldKind = iota // one line that a keyboard must not correct
	LineField                      // one line, such as a name
	ProseField                     // any number of lines
)

// Field is a labelled box of text. It writes to its input only what did not come from it, since a drawing that
// lagged a key behind would otherwise undo that key.
type Field struct {
	app.Compo
	Label, Text string
	Kind        FieldKind
	Invalid     bool
	// Focused has a prose field take the focus when its sheet opens.
	Focused bool
	Type    func(text string)
	Enter   func()

	shown string
}

// Render implements [app.Composer].
func (f *Field) Render() app.UI {
	return app.Form().OnSubmit(f.submit).Body(app.Label().Class("field").Body(app.Span().Text(f.Label), f.drawInput()))
}

func (f *Field) drawInput() app.UI {
	if f.Kind == ProseField {
		return app.Textarea().Rows(4).AutoFocus(f.Focused).OnInput(f.input)
	}
	input := app.Input().Type("text").Aria("invalid", f.Invalid).Attr("autocomplete", "off").OnInput(f.input)
	if f.Kind == NotationField {
		input.Class("notation").Attr("autocapitalize", "characters").Attr("autocorrect", "off").Attr("spellcheck", "false")
	}
	return input
}

// OnMount writes the first text.
func (f *Field) OnMount(ctx app.Context) { f.OnUpdate(ctx) }

// OnUpdate writes a text that was not typed.
func (f *Field) OnUpdate(app.Context) {
	if f.shown != f.Text {
		f.shown = f.Text
		f.JSValue().Call("querySelector", "input, textarea").Set("value", f.Text)
	}
}

func (f *Field) input(_ app.Context, e app.Event) {
	f.shown = e.Get("target").Get("value").String()
	f.Type(f.shown)
}

func (f *Field) submit(_ app.Context, e app.Event) {
	e.PreventDefault()
	f.Enter()
}
