package store

import (
	"strings"
	"sync"
	"syscall/js"

	"doublecorner/app/internal/promise"
)

// localStorage is the browser's local storage. Every site of an origin shares it, so keys begin with this copy's own path.
type localStorage struct {
	prefix string
	// protect asks the browser not to clear the storage to make room. It waits until there is something to lose.
	protect func()
}

// openLocal returns the part of local storage that belongs to this copy of the app.
func openLocal() localStorage {
	return localStorage{prefix(), sync.OnceFunc(func() {
		if manager := js.Global().Get("navigator").Get("storage"); manager.Truthy() && manager.Get("persist").Truthy() {
			go promise.Await(manager.Call("persist")) //nolint:errcheck // A refusal changes nothing.
		}
	})}
}

// prefix is the same in the page and in the worker, whose script is in the page's folder.
func prefix() string {
	folder := js.Global().Get("URL").New(".", js.Global().Get("location").Get("href")).Get("pathname").String()
	return "double-corner:" + folder + ":"
}

// Get returns the text under a key.
func (l localStorage) Get(key string) (string, error) {
	text, err := call("getItem", l.prefix+key)
	if !text.Truthy() {
		return "", err
	}
	return text.String(), nil
}

// Set stores a text under a key.
func (l localStorage) Set(key, text string) error {
	l.protect()
	_, err := call("setItem", l.prefix+key, text)
	return err
}

// Remove deletes a key.
func (l localStorage) Remove(key string) error {
	_, err := call("removeItem", l.prefix+key)
	return err
}

// Keys lists this copy's keys, or none if the storage is blocked.
func (l localStorage) Keys() (keys []string) {
	for i := 0; ; i++ {
		key, _ := call("key", i)
		if key.Type() != js.TypeString {
			return keys
		}
		if own, found := strings.CutPrefix(key.String(), l.prefix); found {
			keys = append(keys, own)
		}
	}
}

// watch calls changed whenever another tab of this copy may have written, or all was cleared. A page that the
// browser had frozen has missed those events, so coming back into view counts too.
func (l localStorage) watch(changed func()) {
	js.Global().Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if !js.Global().Get("document").Get("hidden").Bool() {
			changed()
		}
		return nil
	}))
	js.Global().Call("addEventListener", "storage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if key := args[0].Get("key"); key.IsNull() || strings.HasPrefix(key.String(), l.prefix) {
			changed()
		}
		return nil
	}))
}

// call turns what local storage throws into an error.
func call(method string, args ...any) (result js.Value, err error) {
	defer catch(&err)
	return global("localStorage").Call(method, args...), nil
}
