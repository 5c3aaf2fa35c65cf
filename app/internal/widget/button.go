package widget

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Button is any button but a square. Its label is its accessible name, whatever else it shows.
type Button struct {
	app.Compo
	Label string
	// Action, if set, names the button to programs in every language.
	Action string
	// Detail is a second, quieter line.
	Detail string
	// Moves is set if the detail has moves in it, which must not break across lines.
	Moves bool
	Icon  Icon
	// Look holds the CSS classes that choose its style.
	Look     string
	Disabled bool
	// Current marks the one in force among a set of choices.
	Current bool
	Taps    Taps
	Do      func()
}

// Taps says how many taps of a double tap a button takes.
type Taps uint8

// The ways to take a double tap.
const (
	// TapsByIcon takes both if the icon is that of a step back or forward, and otherwise one.
	TapsByIcon Taps = iota
	OneTap
	EveryTap
)

func (b *Button) repeats() bool {
	if b.Taps == TapsByIcon {
		return b.Icon == BackIcon || b.Icon == NextIcon || b.Icon == UndoIcon
	}
	return b.Taps == EveryTap
}

// IconButton shows its label only as a tooltip.
func IconButton(label string, icon Icon, do func()) *Button {
	return &Button{Label: label, Icon: icon, Look: "icon-only", Do: do}
}

// Render implements [app.Composer].
func (b *Button) Render() app.UI {
	element := app.Button().Type("button").Class("button", b.Look).Disabled(b.Disabled).OnClick(b.click)
	if b.Detail != "" {
		element.Aria("description", b.Detail)
	}
	if b.Action != "" {
		element.DataSet("action", b.Action)
	}
	if b.Current {
		element.Aria("current", "true")
	}
	if b.repeats() {
		// The icon tells one step from another in any language.
		element.DataSet("repeats", "step "+string(b.Icon))
	}
	if b.Look == "icon-only" {
		element.Attr("title", b.Label)
	}
	detail := []app.UI{app.Text(b.Detail)}
	if b.Moves {
		detail = Unbroken(b.Detail)
	}
	return element.Body(
		When(b.Icon != "", b.Icon.Draw()),
		app.Span().Class("label").Text(b.Label),
		When(b.Detail != "", app.Span().Class("detail").Aria("hidden", "true").Body(detail...)),
	)
}

func (b *Button) click(app.Context, app.Event) { b.Do() }

// Link is a card that leads to another screen.
func Link(label, detail string, do func()) app.UI {
	return &Button{Label: label, Detail: detail, Look: "row card", Do: do}
}

// Answers is a row of buttons that ends a card or a sheet.
func Answers(buttons ...app.UI) app.HTMLDiv { return app.Div().Class("answers").Body(buttons...) }
