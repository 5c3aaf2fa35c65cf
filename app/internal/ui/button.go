package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// button is any button but a square. Its label is its accessible name, whatever else it shows.
type button struct {
	app.Compo
	Label string
	// Detail is a second, quieter line.
	Detail string
	Icon   icon
	// Look holds the CSS classes that choose its style.
	Look     string
	Disabled bool
	// Current marks the one in force among a set of choices.
	Current bool
	Taps    tapCount
	Do      func()
}

// tapCount says how many taps of a double tap a button takes.
type tapCount uint8

const (
	// tapsByIcon takes both if the icon is that of a step back or forward, and otherwise one.
	tapsByIcon tapCount = iota
	oneTap
	everyTap
)

func (b *button) repeats() bool {
	if b.Taps == tapsByIcon {
		return b.Icon == backIcon || b.Icon == nextIcon || b.Icon == undoIcon
	}
	return b.Taps == everyTap
}

func iconButton(label string, icon icon, do func()) *button {
	return &button{Label: label, Icon: icon, Look: "icon-only", Do: do}
}

func (b *button) Render() app.UI {
	element := app.Button().Type("button").Class("button", b.Look).Disabled(b.Disabled).OnClick(b.click)
	if b.Detail != "" {
		element.Aria("description", b.Detail)
	}
	if b.Current {
		element.Aria("current", "true")
	}
	if b.repeats() {
		element.DataSet("repeats", true)
	}
	if b.Look == "icon-only" {
		element.Attr("title", b.Label)
	}
	return element.Body(
		when(b.Icon != "", b.Icon.draw()),
		app.Span().Class("label").Text(b.Label),
		when(b.Detail != "", app.Span().Class("detail").Aria("hidden", "true").Text(b.Detail)),
	)
}

func (b *button) click(app.Context, app.Event) { b.Do() }
