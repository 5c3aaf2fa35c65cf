// Package browser wraps the few parts of the browser's own API that several packages of the page use.
package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Dispatch runs a function between taps, then draws the page again. Any goroutine may call it.
type Dispatch func(do func())

// Document is the page's document.
func Document() app.Value { return app.Window().Get("document") }

// Navigator is the page's navigator.
func Navigator() app.Value { return app.Window().Get("navigator") }

// Location is the page's whole address.
func Location() string { return app.Window().Get("location").Get("href").String() }

// Address is the page's address with another fragment, or with none.
func Address(fragment string) string {
	bare, _, _ := strings.Cut(Location(), "#")
	if fragment == "" {
		return bare
	}
	return bare + "#" + fragment
}

// Listen hears an event of the whole page until stop is called. To change anything, hear must dispatch.
func Listen(event string, hear func(event app.Value)) (stop func()) {
	listener := app.FuncOf(func(_ app.Value, args []app.Value) any {
		hear(args[0])
		return nil
	})
	app.Window().Call("addEventListener", event, listener)
	return func() {
		app.Window().Call("removeEventListener", event, listener)
		listener.Release()
	}
}

// PointerAt is where in the window a pointer's event happened, in CSS pixels.
func PointerAt(e app.Event) (x, y float64) { return e.Get("clientX").Float(), e.Get("clientY").Float() }

// ErrorName is the name of a JavaScript error, or empty for none.
type ErrorName string

// Await passes on a promise's value or the name of its error, between taps.
func (dispatch Dispatch) Await(promise app.Value, then func(value app.Value, refusal ErrorName)) {
	var settled app.Func
	settled = app.FuncOf(func(_ app.Value, args []app.Value) any {
		settled.Release()
		outcome := args[0].Index(0)
		var refusal ErrorName
		if reason := outcome.Get("reason"); reason.Truthy() {
			refusal = ErrorName(reason.Get("name").String())
		}
		dispatch(func() { then(outcome.Get("value"), refusal) })
		return nil
	})
	app.Window().Get("Promise").Call("allSettled", app.Window().Get("Array").Call("of", promise)).Call("then", settled)
}

// Follow opens a link to this app, as if it had been tapped.
func Follow(fragment string) { app.Window().Get("location").Set("hash", fragment) }

// HasBeenActive reports whether the player has tapped or typed in this page.
func HasBeenActive() bool {
	activation := Navigator().Get("userActivation")
	return !activation.Truthy() || activation.Get("hasBeenActive").Bool()
}
