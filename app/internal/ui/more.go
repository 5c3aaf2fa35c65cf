package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// drawMore offers what is wanted too seldom for a place under the board.
func (p *Page) drawMore() []app.UI {
	table := p.table()
	view, shelf := table.View(), table.Shelf()
	onLine := view.Match.Kind == game.Line
	return []app.UI{
		app.Div().Class("rows").Body(
			when(onLine, p.action("See the game so far", courseIcon, true, p.opener(courseSheet))),
			when(!onLine, p.action("Flip board", flipIcon, true, table.Flip)),
			when(!onLine, p.action("Offer a draw", drawIcon, view.CanOfferDraw, table.OfferDraw)),
			p.action("Resign", resignIcon, !view.Ending.Over(), table.Resign),
			when(!onLine, p.action("Review this game", reviewIcon, len(view.Played) > 0, p.reviewGame)),
			when(!onLine, p.action("Analyse this game", exploreIcon, true, p.analyseGame)),
			when(!onLine, p.action("Set up a position", editIcon, true, p.editPosition)),
			when(!onLine, p.action("Lessons and puzzles", learnIcon, true, p.visitLearn)),
			p.action("Library", libraryIcon, true, p.visitLibrary),
		),
		when(len(shelf) > 0, app.H3().Text("Earlier games")),
		when(len(shelf) > 0, app.Ul().Class("shelf").Body(each(shelf, p.drawShelved)...)),
	}
}

func (p *Page) drawShelved(index int, shelved play.Shelved) app.UI {
	return app.Li().Body(
		&diagram{Board: shelved.Board, Labels: play.NoLabels},
		&button{
			Label:  "Resume " + matchName(shelved.Opponent),
			Detail: fmt.Sprintf("At move %d", shelved.Plies/2+1) + only(shelved.Setup.Kind == game.Line, " of "+setupName(shelved.Setup)),
			Look:   "row",
			Do:     p.closing(func() { p.table().Resume(index) }),
		},
	)
}

// drawOffer puts a draw offer to a friend, if there is one to answer.
func (p *Page) drawOffer() app.UI {
	if !p.table().DrawOffered() {
		return when(false, nil)
	}
	view := p.table().View()
	sides := view.Match.Kind.Words().Sides
	decline := func() { p.table().AnswerDraw(false) }
	return &sheet{
		Title: sides[view.Turn] + " offers a draw",
		Close: decline,
		Draw: func() []app.UI {
			return []app.UI{
				app.P().Text(sides[view.Turn.Opponent()] + ", do you agree?"),
				app.Div().Class("answers").Body(
					&button{Label: "Decline", Look: "outlined", Do: decline},
					&button{Label: "Accept", Look: "primary", Do: func() { p.table().AnswerDraw(true) }},
				),
			}
		},
	}
}
