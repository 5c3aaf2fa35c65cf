package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// desk is a screen with a board, and beside or under it a panel and a row of controls.
type desk struct {
	title string
	// back, if set, goes back within the screen.
	back            func()
	tools           []app.UI
	stage           app.UI
	panel, controls []app.UI
}

func (p *Page) drawDesk(d desk) app.UI {
	if d.back == nil {
		d.back = p.back
	}
	return app.Main().Class("desk").Body(
		drawBar(d.title, d.back, d.tools...),
		app.Div().Class("stage").Body(d.stage),
		app.Div().Class("panel").Body(d.panel...),
		app.Div().Class("controls").Body(d.controls...),
	)
}
