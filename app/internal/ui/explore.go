package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/study"
)

// explore shows the Explore screen with a line on its board.
func (p *Page) explore(setup game.Setup) { p.exploreRecord(game.Record{Setup: setup}) }

// exploreRecord shows the Explore screen at the position that a game has reached.
func (p *Page) exploreRecord(record game.Record) {
	p.openExplorer(record)
	if p.screen != exploreScreen {
		p.visit(exploreScreen)
	}
	p.scrollToTop()
}

func (p *Page) openExplorer(record game.Record) {
	if p.explorer != nil {
		p.explorer.Pause()
	}
	p.explorer = study.NewExplorer(record, p.services.Solver)
}

// attendExplorer lets the solver run only while its screen is shown.
func (p *Page) attendExplorer() {
	switch {
	case p.screen == exploreScreen && p.explorer == nil:
		p.openExplorer(game.Record{Setup: game.Line.Standard()})
	case p.screen == exploreScreen:
		p.explorer.Resume()
	case p.explorer != nil:
		p.explorer.Pause()
	}
}

// readdress keeps the moves that are tried in the address, so that a tab that is killed comes back to them.
func (p *Page) readdress() {
	if p.screen != exploreScreen {
		return
	}
	if address := p.addressOf(exploreScreen); address != p.explored {
		p.explored = address
		p.trail.replace(address)
	}
}

func (p *Page) drawExplore() app.UI {
	explorer := p.explorer
	view := explorer.View()
	setup := view.Match.Setup
	return p.drawArticle("Explore",
		app.Section().Body(
			app.Div().Class("toolbar").Body(
				p.drawSetupChip(setup),
				&button{Label: "Play it", Look: "chip", Do: func() { p.playLine(setup) }},
			),
			app.Div().Class("card explorer line").Body(
				drawVerdict(view),
				&keyed{Key: setupName(setup), Draw: func() app.UI {
					return p.liveBoard(explorer.Board(), play.Numbers, explorer)
				}},
				drawStatus(view.View, explorer.Stop),
				app.Div().Class("answers").Body(
					&button{Label: "First", Icon: firstIcon, Look: "outlined", Disabled: !view.CanUndo, Do: explorer.Rewind},
					&button{Label: "Undo", Icon: undoIcon, Look: "outlined", Disabled: !view.CanUndo, Do: explorer.Back},
					&button{Label: "Best move", Look: "primary", Taps: everyTap, Disabled: len(view.Best) == 0, Do: explorer.Next},
				),
			),
			app.Div().Class("topics line").Body(
				when(len(view.Options) > 0, drawOptions(view, explorer.Play)),
				when(len(view.Best) > 0, drawBestLine(view)),
			),
		),
		section("Who wins a-g-b?", &grid{OptionalJumps: setup.OptionalJumps, Open: p.explore}),
		p.drawClaimsLink(),
	)
}

func drawVerdict(view study.View) app.UI {
	return app.Div().Class("verdict").Body(
		app.H2().Aria("live", "polite").Body(drawValue(view.Value, view.Verdict)),
		app.P().Class("note").Text(view.Detail),
		when(view.Solving, app.Progress().Max(100).Attr("value", int(view.Progress.Full)).Aria("label", "Solver's memory used")),
	)
}

// drawValue is a verdict beside a coin of the winner's.
func drawValue(value study.Value, words string) app.UI {
	winner, known := value.Side()
	return app.Span().Class("value").Body(when(known, drawToken(winner)), app.Text(words))
}

func drawOptions(view study.View, choose func(game.Notation)) app.UI {
	return app.Div().Class("card").Body(
		app.H3().Text("Each move for "+game.Line.Words().Sides[view.Turn]),
		app.Ul().Class("options").Aria("label", "Value of each move").Body(each(view.Options, func(_ int, o study.Option) app.UI {
			return app.Li().Body(
				&button{Label: string(o.Move), Look: "row", Do: func() { choose(o.Move) }},
				drawValue(o.Value, o.Value.String()),
			)
		})...),
	)
}

func drawBestLine(view study.View) app.UI {
	return app.Div().Class("card").Body(
		app.H3().Text("A best line"),
		app.Ol().Class("best").Aria("label", "Best line").Body(each(view.Best, func(_ int, move game.Notation) app.UI {
			return app.Li().Text(string(move))
		})...),
		app.P().Class("note").Text("The winner hurries and the loser holds out. Both sides' moves are counted"+
			only(view.Match.Negotiated, ", and so are passes, which are not listed. @4 places a coin on square 4")+"."),
	)
}
