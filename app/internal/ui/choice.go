package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// tick is a labelled radio button, or a switch if it belongs to no group.
type tick struct {
	app.Compo
	Group         string
	Label, Detail string
	On            bool
	Set           func(on bool)
}

func (t *tick) Render() app.UI {
	input := app.Input().Checked(t.On).Aria("label", t.Label).Aria("description", t.Detail).OnChange(t.change)
	if t.Group == "" {
		input.Type("checkbox").Role("switch")
	} else {
		input.Type("radio").Name("%s", t.Group)
	}
	return app.Label().Class(only(t.Group == "", "switch")).Body(
		input,
		app.Span().Class("label").Text(t.Label),
		when(t.Detail != "", app.Span().Class("detail").Text(t.Detail)),
	)
}

func (t *tick) change(_ app.Context, e app.Event) { t.Set(e.Get("target").Get("checked").Bool()) }

// option is one of the values that a choice offers.
type option[T comparable] struct {
	label string
	value T
}

// choice is a row of options, one of them in force.
func choice[T comparable](title string, current T, choose func(T), options ...option[T]) app.UI {
	return app.FieldSet().Class("choice").Body(
		app.Legend().Text(title),
		app.Div().Class("segments").Body(each(options, func(_ int, o option[T]) app.UI {
			return &tick{Group: title, Label: o.label, On: o.value == current, Set: func(bool) { choose(o.value) }}
		})...),
	)
}
