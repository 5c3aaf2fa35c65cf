package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// shareAddress reads a blob, and offers to save it through the device's share sheet.
func (p *Page) shareAddress(name, address string) {
	fail := func(refusal errorName) {
		p.Notify("“" + name + "” was not saved: the browser could not read it (" + string(refusal) + ").")
	}
	p.await(app.Window().Call("fetch", address), func(response app.Value, refusal errorName) {
		if refusal != "" {
			fail(refusal)
			return
		}
		p.await(response.Call("blob"), func(blob app.Value, refusal errorName) {
			if refusal != "" {
				fail(refusal)
			} else {
				p.shareBlob(name, address, blob)
			}
		})
	})
}

// shareBlob allows for a browser that shares only the kinds of file it knows. Every file here is text, and the app
// opens it under any name.
func (p *Page) shareBlob(name, address string, blob app.Value) {
	for _, fileName := range []string{name, name + ".txt"} {
		data := shareData(fileName, blob)
		if app.Window().Get("navigator").Call("canShare", data).Bool() {
			p.offerFile(fileName, data)
			return
		}
	}
	clickDownloadLink(name, address)
}

// shareData holds the file alone, since iOS would save a title or a text as a second file.
func shareData(name string, blob app.Value) app.Value {
	list := func(item app.Value) app.Value { return app.Window().Get("Array").Call("of", item) }
	data := app.Window().Get("Object").New()
	data.Set("files", list(app.Window().Get("File").New(list(blob), name, map[string]any{"type": "text/plain"})))
	return data
}

// offerFile asks for a new tap, because a share sheet opens only just after one, and a file takes time to make. The
// offer stays until the file has been shared or the player dismisses it.
func (p *Page) offerFile(name string, data app.Value) {
	offer := notice{message: "“" + name + "” is ready. Tap Save, then Save to Files.", action: "Save"}
	failure := "“" + name + "” was not saved: the device would not share it. Try again, or close and reopen the app."
	offer.do = func() {
		p.dismiss(failure)
		p.post(offer)
		p.await(app.Window().Get("navigator").Call("share", data), func(_ app.Value, refusal errorName) {
			switch refusal {
			case "":
				p.dismiss(offer.message)
				p.dismiss(failure)
			case cancelled:
			default:
				p.Notify(failure)
			}
		})
	}
	// A notice is out of reach under a sheet, and this is the one sheet that stays open when it exports.
	if p.sheet == settingsSheet {
		p.closeSheet()
	}
	p.post(offer)
}
