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
	Do      func()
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
