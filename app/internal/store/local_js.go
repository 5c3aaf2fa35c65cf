package store

import (
	"errors"
	"strings"
	"syscall/js"
)

// Local is the browser's local storage. Every site of an origin shares it, so keys begin with this copy's own path.
type Local struct{ prefix string }

// OpenLocal returns the part of local storage that belongs to this copy of the app.
func OpenLocal() Local {
	folder := js.Global().Get("URL").New(".", js.Global().Get("location").Get("href")).Get("pathname").String()
	return Local{prefix: "double-corner:" + folder + ":"}
}

// Get returns the text under a key.
func (l Local) Get(key string) (string, error) {
	text, err := call("getItem", l.prefix+key)
	if !text.Truthy() {
		return "", err
	}
	return text.String(), nil
}

// Set stores a text under a key.
func (l Local) Set(key, text string) error {
	_, err := call("setItem", l.prefix+key, text)
	return err
}

// Remove deletes a key.
func (l Local) Remove(key string) error {
	_, err := call("removeItem", l.prefix+key)
	return err
}

// Watch calls changed whenever another tab of this copy may have written. A page that the browser had frozen has
// missed those events, so coming back into view counts too.
func (l Local) Watch(changed func()) {
	js.Global().Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		changed()
		return nil
	}))
	js.Global().Call("addEventListener", "storage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if key := args[0].Get("key"); key.Truthy() && strings.HasPrefix(key.String(), l.prefix) {
			changed()
		}
		return nil
	}))
}

// call turns what local storage throws into an error.
func call(method string, args ...any) (result js.Value, err error) {
	defer func() {
		thrown := recover()
		if fault, ok := thrown.(js.Error); ok && fault.Get("name").String() == "QuotaExceededError" {
			err = errors.New("the browser's storage is full")
		} else if thrown != nil {
			err = errors.New("the browser's storage is blocked")
		}
	}()
	// Even naming localStorage can throw, and only a call lets Go catch that.
	return js.Global().Get("Reflect").Call("get", js.Global(), "localStorage").Call(method, args...), nil
}
