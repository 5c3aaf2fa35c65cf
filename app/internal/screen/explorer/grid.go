package explorer

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// grid shows who wins the a-g-b games, one gap at a time.
type grid struct {
	app.Compo
	OptionalJumps bool
	Open          func(game.Setup)

	winners winners
	gap     int
}

func (g *grid) CompoID() string { return strconv.FormatBool(g.OptionalJumps) }

func (g *grid) OnInit() { g.winners, g.gap = loadWinners(g.OptionalJumps), 1 }

func (g *grid) Render() app.UI {
	var gaps []widget.Option[int]
	for gap := 1; gap <= g.winners.gaps(); gap++ {
		gaps = append(gaps, widget.Offer(text.Number(gap), gap))
	}
	rows := g.winners.rows(g.gap)
	heads := widget.Each(rows, func(i int, _ []cell) app.UI { return app.Th().Scope("col").Text(i + 1) })
	return app.Div().Class("card winners line").Body(
		app.Div().Body(
			widget.Paragraph(text.Of("Each game has some dimes, a gap, and some pennies. The rows count the dimes and the columns the pennies. "+
				"A cell shows the winner, D or P; tap it to explore that game.")),
			widget.Choice(text.Of("Gap"), g.gap, func(gap int) { g.gap = gap }, gaps...),
		),
		app.Table().Aria("label", text.Of("Winners")).Body(
			app.THead().Body(app.Tr().Body(append([]app.UI{app.Td()}, heads...)...)),
			app.TBody().Body(widget.Each(rows, g.drawRow)...),
		),
	)
}

func (g *grid) drawRow(i int, row []cell) app.UI {
	cells := widget.Each(row, func(_ int, c cell) app.UI { return app.Td().Body(&gridCell{Cell: c, Open: g.Open}) })
	return app.Tr().Body(append([]app.UI{app.Th().Scope("row").Text(i + 1)}, cells...)...)
}

// gridCell is one game of the grid.
type gridCell struct {
	app.Compo
	Cell cell
	Open func(game.Setup)
}

func (c *gridCell) Render() app.UI {
	label := text.Of("{line}: {side} win", c.Cell.Setup.Start, text.Side(game.Line, c.Cell.Winner))
	letter := [...]rune{game.First: game.Dime, game.Second: game.Penny}[c.Cell.Winner]
	return app.Button().Type("button").Class(board.SideClass(c.Cell.Winner)).Aria("label", label).Attr("title", label).
		OnClick(c.click).Text(string(letter))
}

func (c *gridCell) click(app.Context, app.Event) { c.Open(c.Cell.Setup) }
