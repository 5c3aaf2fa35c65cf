package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// share offers a link to this app through the device's share sheet, or copies it where there is none.
func (p *Page) share(fragment string) {
	link, navigator := address()+"#"+fragment, app.Window().Get("navigator")
	if !navigator.Get("share").Truthy() {
		p.copyText("The link", link)
		return
	}
	p.settle(navigator.Call("share", map[string]any{"title": "Double Corner", "url": link}), func(refusal string) {
		if dismissed := refusal == "AbortError"; refusal != "" && !dismissed {
			p.copyText("The link", link)
		}
	})
}

// copyText puts a text on the clipboard, or shows it where the browser will not allow that.
func (p *Page) copyText(what, text string) {
	report := func(refusal string) {
		if refusal == "" {
			p.Tell(what + " was copied.")
		} else {
			p.Notify("The browser would not copy it. Here it is: " + text)
		}
	}
	if clipboard := app.Window().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		p.settle(clipboard.Call("writeText", text), report)
	} else {
		report("no clipboard")
	}
}

// settle waits for a promise that has no value, and passes on the name of its error, if any.
func (p *Page) settle(promise app.Value, then func(refusal string)) {
	var settled app.Func
	settled = app.FuncOf(func(_ app.Value, args []app.Value) any {
		settled.Release()
		refusal := ""
		if args[0].Truthy() {
			refusal = args[0].Get("name").String()
		}
		p.Dispatch(func() { then(refusal) })
		return nil
	})
	promise.Call("then", settled, settled)
}
