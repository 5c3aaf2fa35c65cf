package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/browser"
)

// FilePicker is a button that asks for files. It names no file types, since an iPhone would grey out PDN.
type FilePicker struct {
	app.Compo
	Label, Look string
	Icon        Icon
	Several     bool
	Take        func([]browser.File)
}

// Render implements [app.Composer].
func (f *FilePicker) Render() app.UI {
	return app.Div().Class("picker").Body(
		&Button{Label: f.Label, Icon: f.Icon, Look: f.Look, Do: func() { f.JSValue().Call("querySelector", "input").Call("click") }},
		app.Input().Type("file").Hidden(true).Multiple(f.Several).OnChange(f.change),
	)
}

func (f *FilePicker) change(_ app.Context, e app.Event) { f.Take(browser.FilesIn(e.Get("target"))) }
