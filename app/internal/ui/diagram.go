package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// diagram is a board to look at. The text beside it says what it shows.
type diagram struct {
	app.Compo
	Board  play.Board
	Labels play.Labels
}

func (d *diagram) Render() app.UI {
	return drawBoard(d.Board, d.drawSquare).Class("diagram").Aria("hidden", "true")
}

func (d *diagram) drawSquare(square game.Square) app.UI {
	return app.Span().
		Class(squareClasses(d.Board.Marks[square])...).
		Attr("style", place(d.Board, square)).
		DataSet("label", squareLabel(d.Board.Kind, square, d.Labels))
}
