package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// keyed builds its content anew when the key changes, where go-app would bend the old elements into the new.
type keyed struct {
	app.Compo
	Key  string
	Draw func() app.UI
	// Focus selects a part to take the focus from the content that was replaced, and tell a screen reader of the new.
	Focus string
}

func (k *keyed) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	if k.Focus != "" && !document().Call("querySelector", "dialog[open]").Truthy() {
		part := k.JSValue().Call("querySelector", k.Focus)
		part.Set("tabIndex", part.Get("tabIndex")) // Anything that has the attribute can take the focus.
		part.Call("focus", map[string]any{"preventScroll": true})
	}
}

func (k *keyed) CompoID() string { return k.Key }

func (k *keyed) Render() app.UI { return k.Draw() }

// when is an element that is there only on a condition.
func when(condition bool, element app.UI) app.UI {
	return app.If(condition, func() app.UI { return element })
}

// each draws a list.
func each[T any](items []T, draw func(int, T) app.UI) []app.UI {
	elements := make([]app.UI, len(items))
	for i, item := range items {
		elements[i] = draw(i, item)
	}
	return elements
}

// only is a text, such as a class name, that is there only on a condition.
func only(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
