package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// saveFile hands a text to the browser as a download.
func (p *Page) saveFile(name, text string) { p.saveAddress(name, addressOfBlob(newBlob(text))) }

// saveAddress downloads a blob that is wanted only once.
func (p *Page) saveAddress(name, address string) {
	p.download(name, address)
	const linger = 60_000 // time enough for the player to say where the file goes
	urls := app.Window().Get("URL")
	app.Window().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), linger)
}

func (p *Page) download(name, address string) {
	link := document().Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
}

func newBlob(text string) app.Value {
	return app.Window().Get("Blob").New([]any{text}, map[string]any{"type": "application/octet-stream"})
}

func addressOfBlob(blob app.Value) string {
	return app.Window().Get("URL").Call("createObjectURL", blob).String()
}
