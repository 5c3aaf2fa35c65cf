package store

import (
	"syscall/js"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/promise"
	"doublecorner/app/internal/text"
)

// Blobs passes files between the page and its worker as blob: addresses.
type Blobs struct{}

// Read blocks until it has the file.
func (Blobs) Read(address archive.Address) ([]byte, error) {
	body, err := promise.Await(js.Global().Call("fetch", string(address)))
	if err == nil {
		body, err = promise.Await(body.Call("arrayBuffer"))
	}
	if err != nil {
		return nil, text.Error("the browser could not read the file")
	}
	return bytesOf(body), nil
}

// Write makes a file that a browser saves and never shows.
func (Blobs) Write(content []byte) archive.Address {
	blob := js.Global().Get("Blob").New([]any{bytesToJS(content)}, map[string]any{"type": "application/octet-stream"})
	return archive.Address(js.Global().Get("URL").Call("createObjectURL", blob).String())
}
