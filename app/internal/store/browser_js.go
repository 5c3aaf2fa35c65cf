package store

import (
	"syscall/js"

	"doublecorner/app/internal/text"
)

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

var (
	errBlocked = text.Error("the browser's storage is blocked")
	errLost    = text.Error("the browser's storage has stopped answering")
)

func explain(exception js.Value) error {
	if !exception.Truthy() {
		return errLost
	}
	switch exception.Get("name").String() {
	case "QuotaExceededError":
		return text.Error("the browser's storage is full")
	case "VersionError":
		return errNewer
	case "UnknownError", "AbortError", "InvalidStateError", "TransactionInactiveError", "TimeoutError":
		return errLost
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

// textOf is a stored text, or "" if there is none.
func textOf(value js.Value) string {
	if value.Type() != js.TypeString {
		return ""
	}
	return value.String()
}
