// Package widget holds the buttons, fields, sheets and layouts that screens are made of. They draw a state and report
// taps, and know nothing of checkers.
//
// go-app matches children by position and keeps the first handler that an element was given. So what a tap does is
// always an exported field of a component, which go-app does replace, and never a closure on an element.
package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/browser"
)

// Keyed builds its content anew when the key changes, where go-app would update the old elements in place.
type Keyed struct {
	app.Compo
	Key  string
	Draw func() app.UI
	// Focus selects a part to take the focus from the content that was replaced, and tell a screen reader of the new.
	Focus string
}

// OnMount moves the focus, unless a sheet has it. In a page that has not been touched, a ring would look like a hint.
func (k *Keyed) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	if k.Focus != "" && browser.HasBeenActive() && !browser.Document().Call("querySelector", "dialog[open]").Truthy() {
		part := k.JSValue().Call("querySelector", k.Focus)
		part.Set("tabIndex", part.Get("tabIndex")) // Anything that has the attribute can take the focus.
		part.Call("focus", map[string]any{"preventScroll": true})
	}
}

// CompoID is how go-app tells that the key has changed.
func (k *Keyed) CompoID() string { return k.Key }

// Render implements [app.Composer].
func (k *Keyed) Render() app.UI { return k.Draw() }

// When is an element that is there only on a condition.
func When(condition bool, element app.UI) app.UI {
	return app.If(condition, func() app.UI { return element })
}

// Each draws a list.
func Each[T any](items []T, draw func(int, T) app.UI) []app.UI {
	elements := make([]app.UI, len(items))
	for i, item := range items {
		elements[i] = draw(i, item)
	}
	return elements
}

// Only is a text, such as a class name, that is there only on a condition.
func Only(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// Nothing draws no element.
func Nothing() app.UI { return When(false, nil) }

// Announce is for a screen reader alone, which speaks each change of the words.
func Announce(words string) app.UI {
	return app.Span().Class("visually-hidden").Aria("live", "polite").Text(words)
}

// Unbroken sets the moves and lines in a sentence, such as 11-15 and D_P, so that they do not break and can be counted.
func Unbroken(sentence string) []app.UI {
	var parts []app.UI
	rest := ""
	for word := range strings.SplitAfterSeq(sentence, " ") {
		if !strings.ContainsAny(word, "-_") {
			rest += word
			continue
		}
		line := strings.TrimRight(word, " .,;:")
		parts = append(parts, app.Text(rest), app.Span().Class("spelled", Only(strings.Contains(line, "_"), "picture")).Text(line))
		rest = word[len(line):]
	}
	return append(parts, app.Text(rest))
}
