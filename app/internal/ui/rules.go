package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

func (p *Page) drawRules() app.UI {
	if p.settings().Game == game.Line {
		return p.drawArticle("How to play",
			section("One-dimensional checkers", &topics{list: learn.LineRules}),
			p.drawClaimsLink(),
		)
	}
	return p.drawArticle("How to play",
		app.Section().Body(drawLink("Learn by playing", "Short lessons on a live board, and puzzles.", p.visitLearn)),
		section("The rules", &topics{list: learn.CheckersRules}),
		section("Four tips", &topics{list: learn.CheckersTips}),
		p.drawTipsLink(),
		section("One habit", paragraph("Before you let go of a piece, ask which jumps your move would force in reply, "+
			"and where they would leave your opponent. Nearly every trick in checkers is built on a forced jump.")),
		section("Try it: two for one", p.drawExample()),
		section("A little history",
			paragraph("Americans say checkers and the British say draughts, but the game is the same."),
			paragraph("In 2007 Jonathan Schaeffer's group at the University of Alberta proved, with their program "+
				"Chinook, that it is a draw when neither side makes a mistake. They published the proof in Science "+
				"as “Checkers Is Solved”. The game has about 5 × 10²⁰ positions, and their computers had been at "+
				"work on it almost without a break since 1989."),
		),
	)
}

func (p *Page) drawExample() app.UI {
	example := p.example
	view := example.View()
	return app.Div().Class("card example").Body(
		p.liveBoard(view.Board, play.Names, example),
		app.Div().Body(
			app.P().Class("caption").Role("status").Text(example.Caption()),
			app.Div().Class("answers").Body(
				&button{Label: "Show me", Icon: hintIcon, Look: "outlined", Disabled: !view.CanHint, Do: example.Hint},
				&button{Label: "Start again", Icon: undoIcon, Look: "outlined", Taps: oneTap, Disabled: !view.CanUndo, Do: example.Restart},
			),
		),
	)
}
