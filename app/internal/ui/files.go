package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// saveFile hands a text to the browser as a download.
func saveFile(name, text string) { download(name, addressOfBlob(newBlob(text))) }

// saveAddress downloads a blob that is wanted only once.
func saveAddress(name, address string) {
	download(name, address)
	expire(address)
}

func download(name, address string) {
	link := document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
}

func newBlob(text string) app.Value {
	return app.Window().Get("Blob").New([]any{text}, map[string]any{"type": "application/octet-stream"})
}

func addressOfBlob(blob app.Value) string {
	address := app.Window().Get("URL").Call("createObjectURL", blob).String()
	expire(address)
	return address
}

// expire frees a blob once the worker has read it, or the player has said where the file goes.
func expire(address string) {
	const linger = 60_000
	urls := app.Window().Get("URL")
	app.Window().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), linger)
}
