package explorer

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/solved"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// drawGrid shows the chosen table of solved games, under a setup's rule for jumps.
func (s *Screen) drawGrid(like game.Setup) app.UI {
	t, rows := &s.table, s.table.rows(like)
	var gaps []widget.Option[int]
	for gap := 1; gap <= solved.Findings(like).Grid.Gaps; gap++ {
		gaps = append(gaps, widget.Offer(text.Number(gap), gap))
	}
	axes := text.Of("Rows count the dimes, and columns the pennies.")
	if t.equal {
		axes = text.Of("Rows count each side's coins, and columns the gap.")
	}
	heads := widget.Each(rows[0], func(i int, _ cell) app.UI { return app.Th().Scope("col").Text(i + 1) })
	save := func() {
		s.env.Share.SaveText(text.InEnglish(func() string { return text.Game(game.Line) + " - " + text.Jumps(like) })+".csv", t.csv(like))
	}
	return app.Div().Class("card winners line").Body(
		app.Div().Body(
			widget.Paragraph(text.Of("The game a-g-b has a dimes, a gap of g squares, and b pennies. Silver cells are won by dimes, and copper ones by pennies. "+
				"Tap one to explore it. Lengths count both sides' moves, and a blank is not solved.")),
			widget.Choice(text.Of("Armies"), t.equal, func(equal bool) { t.equal = equal }, widget.Offer(text.Of("Any size"), false), widget.Offer(text.Of("Equal"), true)),
			widget.Choice(text.Of("Show"), t.lengths, func(lengths bool) { t.lengths = lengths }, widget.Offer(text.Of("Winners"), false), widget.Offer(text.Of("Lengths"), true)),
			widget.When(!t.equal, widget.Choice(text.Of("Gap"), t.gap, func(gap int) { t.gap = gap }, gaps...)),
		),
		app.Div().Body(
			widget.Note(text.Sentences(axes, text.Jumps(like)+".")),
			app.Table().Aria("label", text.Of("Solved games")).Body(
				app.THead().Body(app.Tr().Body(append([]app.UI{app.Td()}, heads...)...)),
				app.TBody().Body(widget.Each(rows, func(i int, row []cell) app.UI {
					cells := widget.Each(row, func(_ int, c cell) app.UI { return s.drawCell(like, c) })
					return app.Tr().Body(append([]app.UI{app.Th().Scope("row").Text(i + 1)}, cells...)...)
				})...),
			),
			widget.Answers(&widget.Button{Label: text.Of("Save as CSV"), Look: "outlined", Do: save}),
		),
	)
}

func (s *Screen) drawCell(like game.Setup, c cell) app.UI {
	if !c.value.Known || s.table.lengths && !c.value.Timed {
		return app.Td()
	}
	setup, winner := solved.Armies(like, c.dimes, c.gap, c.pennies), game.LineSide(c.value.Winner)
	shown := string([...]rune{game.First: game.Dime, game.Second: game.Penny}[winner])
	if s.table.lengths {
		shown = text.Number(c.value.Plies)
	} else {
		c.value.Timed = false
	}
	label := text.Of("{line}: {value}", game.Name(setup.Start), describeValue(computer.Value(c.value)))
	return app.Td().Body(&gridCell{Label: label, Shown: shown, Winner: winner, Open: func() { s.open(setup) }})
}

// gridCell is one game of the grid.
type gridCell struct {
	app.Compo
	Label, Shown string
	Winner       game.Side
	Open         func()
}

func (c *gridCell) Render() app.UI {
	return app.Button().Type("button").Class(board.SideClass(c.Winner)).Aria("label", c.Label).Attr("title", c.Label).OnClick(c.click).Text(c.Shown)
}

func (c *gridCell) click(app.Context, app.Event) { c.Open() }
