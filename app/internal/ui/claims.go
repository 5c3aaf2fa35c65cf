package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

func (p *Page) drawClaimsLink() app.UI {
	return app.Section().Body(drawLink("Claims on trial", "What the game's inventor says of it, and what the solver proves.", func() { p.visit(claimsScreen) }))
}

func (p *Page) openTrial(optionalJumps bool) {
	p.trial = learn.NewTrial(optionalJumps, p.services.Coach)
}

func (p *Page) drawClaims() app.UI {
	return p.drawArticle("Claims on trial",
		app.Section().Class("preface").Body(
			paragraph("The inventor of one-dimensional checkers worked out a few games and guessed at the rest. "+
				"Here is each claim beside the solver's answer. Dimes move first, and lengths count both sides' moves."),
			drawJumpsChoice(p.trial.View().Match.OptionalJumps, p.openTrial),
		),
		app.Section().Body(each(p.trial.Claims, p.drawClaim)...),
	)
}

func (p *Page) drawClaim(index int, claim learn.Claim) app.UI {
	trial := p.trial
	live := trial.Claim == index
	return app.Article().Class("card claim line").Aria("label", claim.Title).Body(
		app.Div().Body(
			app.Header().Body(
				app.H2().Text(claim.Title),
				app.Span().Class("badge", strings.ToLower(string(claim.Verdict))).Text(string(claim.Verdict)),
			),
			app.Dl().Body(
				app.Dt().Text("The claim"), app.Dd().Body(unbroken(claim.Said)...),
				app.Dt().Text("The solver"), app.Dd().Body(unbroken(claim.Answer)...),
			),
			app.Div().Class("games").Body(each(claim.Games, func(_ int, g *game.Game) app.UI {
				return &stack{Course: g.Course(), Played: g.Played()}
			})...),
			app.If(len(claim.Lengths) > 0, func() app.UI { return drawLengths(claim.Lengths) }),
		),
		app.Div().Class("trial").Body(
			app.Div().Class("presets").Role("group").Aria("label", "Lines to try").Body(each(claim.Lines, func(_ int, line string) app.UI {
				return &button{Label: "Try " + line, Look: "chip" + only(strings.Contains(line, "_"), " picture"), Current: live && line == trial.Line, Do: func() { trial.Try(index, line) }}
			})...),
			app.If(live, func() app.UI { return &keyed{Key: setupName(trial.View().Match.Setup), Draw: p.drawTrial} }).
				Else(func() app.UI { return drawDiagram(claim.Picture()) }),
		),
	)
}

func (p *Page) drawTrial() app.UI {
	table := p.trial.Table
	view := table.View()
	return app.Div().Class("trial").Body(
		p.liveBoard(view.Board, play.Numbers, table),
		app.P().Class("note").Text("You play "+strings.ToLower(game.Line.Words().Sides[view.Match.Player])+", against perfect play."),
		drawStatus(view, table.Stop),
		app.Div().Class("answers").Body(
			&button{Label: "Undo", Icon: undoIcon, Look: "outlined", Disabled: !view.CanUndo, Do: table.Undo},
			&button{Label: "Change sides", Look: "outlined", Do: table.NewGame},
		),
	)
}
