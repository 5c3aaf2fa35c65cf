package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/study"
)

// grid shows who wins the a-g-b games, one gap at a time.
type grid struct {
	app.Compo
	OptionalJumps bool
	Open          func(game.Setup)

	winners study.Grid
	gap     int
}

func (g *grid) CompoID() string { return strconv.FormatBool(g.OptionalJumps) }

func (g *grid) OnInit() { g.winners, g.gap = study.NewGrid(g.OptionalJumps), 1 }

func (g *grid) Render() app.UI {
	var gaps []option[int]
	for gap := 1; gap <= g.winners.Gaps(); gap++ {
		gaps = append(gaps, option[int]{strconv.Itoa(gap), gap})
	}
	rows := g.winners.Rows(g.gap)
	heads := each(rows, func(i int, _ []study.Cell) app.UI { return app.Th().Scope("col").Text(i + 1) })
	return app.Div().Class("card winners line").Body(
		app.Div().Body(
			paragraph("Each game has some dimes, a gap, and some pennies. The rows count the dimes and the columns the pennies. "+
				"A cell shows the winner, D or P; tap it to explore that game."),
			choice("Gap", g.gap, func(gap int) { g.gap = gap }, gaps...),
		),
		app.Table().Aria("label", "Winners").Body(
			app.THead().Body(app.Tr().Body(append([]app.UI{app.Td()}, heads...)...)),
			app.TBody().Body(each(rows, g.drawRow)...),
		),
	)
}

func (g *grid) drawRow(i int, row []study.Cell) app.UI {
	cells := each(row, func(_ int, c study.Cell) app.UI { return app.Td().Body(&gridCell{Cell: c, Open: g.Open}) })
	return app.Tr().Body(append([]app.UI{app.Th().Scope("row").Text(i + 1)}, cells...)...)
}

// gridCell is one game of the grid.
type gridCell struct {
	app.Compo
	Cell study.Cell
	Open func(game.Setup)
}

func (c *gridCell) Render() app.UI {
	winner := game.Line.Words().Sides[c.Cell.Winner]
	label := c.Cell.Setup.Start + ": " + winner + " win"
	return app.Button().Type("button").Class(sideClass(c.Cell.Winner)).Aria("label", label).Attr("title", label).
		OnClick(c.click).Text(winner[:1])
}

func (c *gridCell) click(app.Context, app.Event) { c.Open(c.Cell.Setup) }
