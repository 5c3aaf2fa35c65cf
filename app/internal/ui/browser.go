package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// listen hears an event of the whole page for as long as the page lives. To change anything, hear must dispatch.
func listen(event string, hear func(event app.Value)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		hear(args[0])
		return nil
	}))
}

func document() app.Value { return app.Window().Get("document") }
