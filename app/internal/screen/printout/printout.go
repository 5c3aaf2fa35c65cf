// Package printout is a game laid out for paper, with its notes and diagrams.
package printout

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Screen shows the last game that was sent to be printed.
type Screen struct {
	screen.Base
	env        *screen.Env
	subject    route.Print
	paragraphs []paragraph
}

// New returns the screen.
func New(env *screen.Env) screen.Screen { return &Screen{env: env} }

// Enter lays the route's game out.
func (s *Screen) Enter(to route.Route) error {
	s.subject, _ = to.(route.Print)
	s.paragraphs = layOut(s.subject.Game, s.env.Labels())
	return nil
}

// Address holds the game.
func (s *Screen) Address() route.Route { return s.subject }

// Draw shows the pages as they will be printed. The style sheet leaves the rest of the app off the paper.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	heading := gameinfo.HeadingOf(s.subject.Game, nil)
	return app.Main().Class("article printout").Body(
		frame.Bar(text.Of("Print"), &widget.Button{Label: text.Of("Print"), Look: "chip", Do: func() { app.Window().Call("print") }}),
		app.Div().Class("scroller").TabIndex(0).Body(app.Article().Class("paper").Body(
			app.H2().Text(text.TitleOr(heading, text.Of("Analysis"))),
			widget.Note(text.Caption(heading)),
			app.Div().Class("notes").Body(widget.Each(s.paragraphs, s.drawParagraph)...),
		)),
		frame.Notices,
	)
}

func (s *Screen) drawParagraph(_ int, p paragraph) app.UI {
	const deepest = 4
	return app.Div().Body(
		widget.When(p.runs != nil, app.P().Class(widget.Only(p.depth > 0, "variation")).Attr("style", fmt.Sprintf("--depth:%d", min(p.depth, deepest))).Body(
			widget.Each(p.runs, func(_ int, r run) app.UI {
				return app.Span().Class(widget.Only(r.moves, "played")).Body(widget.Unbroken(r.words + " ")...)
			})...,
		)),
		app.If(p.diagram != nil, func() app.UI { return s.drawDiagram(*p.diagram) }),
	)
}

func (s *Screen) drawDiagram(d diagram) app.UI {
	state, labels := board.Of(game.MustReplay(game.CheckersRecord(d.position, nil))), s.env.Labels()
	return app.Figure().Body(
		app.Div().Role("img").Aria("label", board.DescribePosition(state, labels)).Body(&board.Diagram{State: state, Labels: labels}),
		app.FigCaption().Text(d.caption),
	)
}
