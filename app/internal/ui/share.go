package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// cancelled is how a share ends when the player closes the device's sheet.
const cancelled errorName = "AbortError"

// share offers a link to this app through the device's share sheet, or copies it where there is none.
func (p *Page) share(fragment string) {
	link, navigator := address()+"#"+fragment, app.Window().Get("navigator")
	if !navigator.Get("share").Truthy() {
		p.copyText("The link", link)
		return
	}
	p.await(navigator.Call("share", map[string]any{"title": "Double Corner", "url": link}), func(_ app.Value, refusal errorName) {
		if refusal != "" && refusal != cancelled {
			p.copyText("The link", link)
		}
	})
}

// copyText puts a text on the clipboard, or shows it where the browser will not allow that.
func (p *Page) copyText(what, text string) {
	report := func(_ app.Value, refusal errorName) {
		if refusal == "" {
			p.Tell(what + " was copied.")
		} else {
			p.Notify("The browser would not copy it. Here it is: " + text)
		}
	}
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		p.await(clipboard.Call("writeText", text), report)
	} else {
		report(nil, "NotSupportedError")
	}
}
