// Package promise lets a goroutine wait for the browser.
package promise

import "syscall/js"

// Await blocks until a promise settles, so a js.Func must not call it. A rejection is a js.Error.
func Await(promise js.Value) (js.Value, error) {
	outcomes := make(chan js.Value, 1)
	settled := js.FuncOf(func(_ js.Value, args []js.Value) any {
		outcomes <- args[0].Index(0)
		return nil
	})
	defer settled.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", settled)
	outcome := <-outcomes
	if outcome.Get("status").String() == "rejected" {
		return js.Value{}, js.Error{Value: outcome.Get("reason")}
	}
	return outcome.Get("value"), nil
}
