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

// drawDiagram numbers the squares of a line only: on a small 8 by 8 board the numbers would be clutter.
func drawDiagram(b play.Board) app.UI {
	if b.Kind == game.Line {
		return &diagram{Board: b, Labels: play.Numbers}
	}
	return &diagram{Board: b, Labels: play.NoLabels}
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
