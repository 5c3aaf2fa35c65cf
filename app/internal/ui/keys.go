package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// watchKeys steps through the game on the analysis board by the keys that do so in other programs.
func (p *Page) watchKeys() {
	listen("keydown", func(event app.Value) {
		modified := event.Get("altKey").Bool() || event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool()
		key := event.Get("key").String()
		choosing := event.Get("target").Get("type").String() == "radio" && (key == "ArrowUp" || key == "ArrowDown")
		if p.screen != analysisScreen || p.sheet != noSheet || modified || choosing {
			return
		}
		b := p.analysis()
		do, bound := map[string]func(){
			"ArrowLeft": b.Back, "ArrowRight": b.Forward, "Home": b.First, "End": b.Last,
			"ArrowUp": func() { b.Switch(-1) }, "ArrowDown": func() { b.Switch(+1) },
		}[key]
		if bound {
			event.Call("preventDefault")
			p.Dispatch(do)
		}
	})
}

// listen hears an event of the whole page for as long as the page lives. To change anything, hear must dispatch.
func listen(event string, hear func(event app.Value)) {
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		hear(args[0])
		return nil
	}))
}

func document() app.Value { return app.Window().Get("document") }
