package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

func (p *Page) drawGame() app.UI {
	table, labels := p.table(), p.settings().Labels
	view := table.View()
	if app.IsServer {
		view = view.WhileLoading()
	}
	onLine := view.Match.Kind == game.Line
	if onLine {
		labels = play.Numbers
	}
	if view.Objection != "" {
		view.Status = relabel(view.Status, labels)
	}
	live := p.liveBoard(view.Board, labels, table)
	if onLine {
		live = drawLane(view, live)
	}
	return app.Main().Class("game", string(view.Match.Kind), "phase-"+string(view.Board.Phase)).Body(
		p.drawGameBar(),
		p.drawTabs(),
		p.drawMatchBar(view),
		app.If(onLine, func() app.UI { return p.drawLineBar(view) }),
		drawSeat(view, view.Board.Near.Opponent()).Class("far"),
		live,
		drawSeat(view, view.Board.Near).Class("near"),
		drawStatus(view, table.Stop, when(view.Ending.Over() && !onLine && len(view.Played) > 0, &button{Label: "Review", Icon: reviewIcon, Look: "outlined", Do: p.reviewGame})),
		app.Div().Class("course").Body(
			drawMoves(view, labels),
			when(view.OfferResume, &button{
				Label: "Resume previous game", Icon: resumeIcon, Look: "chip resume", Do: func() { table.Resume(0) },
			}),
		),
		p.drawControls(view),
		p.drawDownload(),
	)
}

func (p *Page) drawGameBar() app.UI {
	return app.Header().Class("bar").Body(
		app.H1().Class("brand").Text("Double Corner"),
		p.drawInstall(),
		iconButton("How to play", helpIcon, func() { p.visit(rulesScreen) }),
		iconButton("Settings", settingsIcon, p.openSettings),
	)
}

func (p *Page) drawTabs() app.UI {
	return app.Nav().Class("tabs").Aria("label", "Games").Body(each(game.Kinds(), func(_ int, kind game.Kind) app.UI {
		return &button{Label: kind.Words().Game, Current: kind == p.settings().Game, Do: func() { p.services.Club.Show(kind) }}
	})...)
}

func (p *Page) drawLineBar(view play.View) app.UI {
	return app.Div().Class("toolbar").Body(
		p.drawSetupChip(view.Match.Setup),
		&button{Label: "Explore", Icon: exploreIcon, Look: "chip", Do: func() { p.exploreRecord(view.Match.Record) }},
	)
}

// drawStatus says how the game stands, and offers to stop a jump that need not go on.
func drawStatus(view play.View, stop func(), offers ...app.UI) app.UI {
	return app.Div().Class("status").Body(append([]app.UI{
		app.Div().Role("status").Body(
			app.P().Body(unbroken(view.Status)...),
			when(view.Warning != "", app.P().Class("warning").Text(view.Warning)),
		),
		when(view.CanStop, &button{Label: "Stop here", Look: "primary", Do: stop}),
	}, offers...)...)
}

func (p *Page) drawControls(view play.View) app.UI {
	table, loading := p.table(), view.Board.Phase == play.Loading
	if view.Objection != "" {
		return app.Div().Class("controls").Body(
			&button{Label: "Take it back", Icon: undoIcon, Look: "primary", Taps: oneTap, Do: table.TakeBack},
			&button{Label: "Play it anyway", Icon: playIcon, Do: table.Insist},
		)
	}
	return app.Div().Class("controls").Body(
		&button{Label: "New game", Icon: newIcon, Look: only(view.Ending.Over(), "primary"), Disabled: loading, Do: table.NewGame},
		when(view.Match.Opponent.IsComputer(), &button{Label: "Hint", Icon: hintIcon, Disabled: !view.CanHint, Do: table.Hint}),
		&button{Label: "Undo", Icon: undoIcon, Disabled: !view.CanUndo, Do: table.Undo},
		&button{Label: "More", Icon: moreIcon, Disabled: loading, Do: p.opener(moreSheet)},
	)
}
