package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// errorName is the name of a JavaScript error, or empty for none.
type errorName string

// await passes on a promise's value or the name of its error, between taps.
func (p *Page) await(promise app.Value, then func(value app.Value, refusal errorName)) {
	var settled app.Func
	settled = app.FuncOf(func(_ app.Value, args []app.Value) any {
		settled.Release()
		outcome := args[0].Index(0)
		var refusal errorName
		if reason := outcome.Get("reason"); reason.Truthy() {
			refusal = errorName(reason.Get("name").String())
		}
		p.Dispatch(func() { then(outcome.Get("value"), refusal) })
		return nil
	})
	app.Window().Get("Promise").Call("allSettled", app.Window().Get("Array").Call("of", promise)).Call("then", settled)
}
