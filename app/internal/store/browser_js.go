package store

import (
	"errors"
	"syscall/js"
)

// on handles an event until the function that it returns is called.
func on(target js.Value, event string, handle func()) (stop func()) {
	handler := js.FuncOf(func(js.Value, []js.Value) any { handle(); return nil })
	target.Set("on"+event, handler)
	return func() {
		target.Set("on"+event, nil)
		handler.Release()
	}
}

// await waits for one of two events, and for the second returns the target's error.
func await(target js.Value, success, failure string) error {
	ended := make(chan error, 1)
	defer on(target, success, func() { ended <- nil })()
	defer on(target, failure, func() { ended <- explain(target.Get("error")) })()
	return <-ended
}

// catch, when deferred, turns what the browser throws into an error.
func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case js.Error:
		*err = explain(thrown.Value)
	default:
		*err = errBlocked
	}
}

var errBlocked = errors.New("the browser's storage is blocked")

func explain(exception js.Value) error {
	if !exception.Truthy() {
		return errBlocked
	}
	switch exception.Get("name").String() {
	case "QuotaExceededError":
		return errors.New("the browser's storage is full")
	case "VersionError":
		return errNewer
	}
	return errBlocked
}

// global is for a name whose very mention can throw, which only a call lets Go catch.
func global(name string) js.Value { return js.Global().Get("Reflect").Call("get", js.Global(), name) }

func bytesToJS(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

func bytesOf(buffer js.Value) []byte {
	array := js.Global().Get("Uint8Array").New(buffer)
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}
