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
				app.Dt().Text("The claim"), drawProse(claim.Said),
				app.Dt().Text("The solver"), drawProse(claim.Answer),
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
		&board{Board: view.Board, Labels: play.Numbers, Tap: table.Tap, Drop: table.Drop},
		app.P().Class("note").Text("You play "+strings.ToLower(game.Line.Words().Sides[view.Match.Player])+", against perfect play."),
		drawStatus(view, table.Stop),
		app.Div().Class("answers").Body(
			&button{Label: "Undo", Icon: undoIcon, Look: "outlined", Disabled: !view.CanUndo, Do: table.Undo},
			&button{Label: "Change sides", Look: "outlined", Do: table.NewGame},
		),
	)
}

// drawProse sets the lines that a text names, such as 2-1-2 and D_P, so that they do not break and can be counted.
func drawProse(text string) app.UI {
	var parts []app.UI
	rest := ""
	for word := range strings.SplitAfterSeq(text, " ") {
		if !strings.ContainsAny(word, "-_") {
			rest += word
			continue
		}
		line := strings.TrimRight(word, " .,;:")
		parts = append(parts, app.Text(rest), app.Span().Class("spelled", only(strings.Contains(line, "_"), "picture")).Text(line))
		rest = word[len(line):]
	}
	return app.Dd().Body(append(parts, app.Text(rest))...)
}
