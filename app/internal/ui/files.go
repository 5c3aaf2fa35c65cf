package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// saveFile saves a text on the device.
func (p *Page) saveFile(name, text string) { p.saveAddress(name, addressOfBlob(newBlob(text))) }

// saveAddress saves a blob that is wanted only once.
func (p *Page) saveAddress(name, address string) {
	p.download(name, address)
	const linger = 60_000 // time enough for the player to say where the file goes
	urls := app.Window().Get("URL")
	app.Window().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), linger)
}

// download saves a blob. In an installed iPhone app a download link is reported to save nothing, or to open a preview
// with no way back, so there the file goes through the share sheet.
func (p *Page) download(name, address string) {
	if p.services.Installer.InstalledOnIOS() && app.Window().Get("navigator").Get("canShare").Truthy() {
		p.shareAddress(name, address)
	} else {
		clickDownloadLink(name, address)
	}
}

func clickDownloadLink(name, address string) {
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
