package store

import (
	"errors"
	"syscall/js"

	"doublecorner/app/internal/library"
)

// Blobs passes files between the page and its worker as blob: addresses.
type Blobs struct{}

// Read blocks until it has the file.
func (Blobs) Read(address library.Address) ([]byte, error) {
	body, read := settle(js.Global().Call("fetch", string(address)))
	if read {
		body, read = settle(body.Call("arrayBuffer"))
	}
	if !read {
		return nil, errors.New("the browser could not read the file")
	}
	array := js.Global().Get("Uint8Array").New(body)
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content, nil
}

// Write makes a file that a browser saves and never shows.
func (Blobs) Write(content []byte) library.Address {
	blob := js.Global().Get("Blob").New([]any{bytesToJS(content)}, map[string]any{"type": "application/octet-stream"})
	return library.Address(js.Global().Get("URL").Call("createObjectURL", blob).String())
}

func settle(promise js.Value) (value js.Value, fulfilled bool) {
	settled := make(chan bool, 1)
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; settled <- true; return nil })
	reject := js.FuncOf(func(js.Value, []js.Value) any { settled <- false; return nil })
	defer fulfil.Release()
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	fulfilled = <-settled
	return value, fulfilled
}
