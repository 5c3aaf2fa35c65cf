package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/learn"
)

// drawArticle is a screen for reading, under a bar with the way back.
func (p *Page) drawArticle(title string, sections ...app.UI) app.UI {
	return app.Main().Class("article").Body(
		drawBar(title, p.back),
		app.Div().Class("scroller").TabIndex(0).Body(app.Div().Class("column").Body(sections...)),
	)
}

// drawBar heads any screen but the game's.
func drawBar(title string, back func(), tools ...app.UI) app.UI {
	return app.Header().Class("bar").Body(append([]app.UI{iconButton("Back", backIcon, back), app.H1().Text(title)}, tools...)...)
}

func (p *Page) scrollToTop() {
	if scroller := p.JSValue().Call("querySelector", ".scroller"); scroller.Truthy() {
		scroller.Set("scrollTop", 0)
	}
}

func section(title string, content ...app.UI) app.UI {
	return app.Section().Body(append([]app.UI{app.H2().Text(title)}, content...)...)
}

func paragraph(text string) app.UI { return app.P().Text(text) }

// topics is a list of cards. They never change, so it is drawn once.
type topics struct {
	app.Compo
	list func() []learn.Topic
}

func (t *topics) Render() app.UI {
	return app.Div().Class("topics").Body(each(t.list(), func(_ int, topic learn.Topic) app.UI {
		return app.Div().Class("card topic").Body(
			app.Div().Body(app.H3().Text(topic.Title), paragraph(topic.Text)),
			app.Figure().Body(drawDiagram(topic.Diagram.Board()), app.FigCaption().Text(topic.Caption)),
		)
	})...)
}
