package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// desk is a screen with a board, and beside or under it a panel and a row of controls.
type desk struct {
	title           string
	tools           []app.UI
	stage           app.UI
	panel, controls []app.UI
}

func (p *Page) drawDesk(d desk) app.UI {
	return app.Main().Class("desk").Body(
		p.drawBar(d.title, d.tools...),
		app.Div().Class("stage").Body(d.stage),
		app.Div().Class("panel").Body(d.panel...),
		app.Div().Class("controls").Body(d.controls...),
	)
}
