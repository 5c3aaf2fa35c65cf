package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// drawSeat says who plays a side, whether it is their turn, and what they have captured.
func drawSeat(view play.View, side game.Side) app.HTMLDiv {
	name, role := view.Match.Kind.Words().Sides[side], ""
	switch {
	case !view.Match.Opponent.IsComputer():
	case side == view.Match.Player:
		name, role = "You", name
	default:
		name, role = "Computer", name+only(view.Match.Rung > 0, fmt.Sprintf(", level %d", view.Match.Rung))
	}
	var captured []app.UI
	for _, piece := range view.Board.Pieces {
		if piece.Captured && piece.Side != side {
			captured = append(captured, drawToken(piece.Side))
		}
	}
	return app.Div().Class("seat", only(side == view.Turn && !view.Ending.Over(), "to-move")).Body(
		drawToken(side),
		app.B().Text(name),
		app.Span().Class("role").Text(role),
		when(len(captured) > 0, app.Span().Class("captured").Role("img").
			Aria("label", fmt.Sprintf("%d captured", len(captured))).
			Body(append(captured, app.B().Text(len(captured)))...)),
	)
}

// drawToken is a small piece in a line of text.
func drawToken(side game.Side) app.UI { return app.Span().Class("token", sideClass(side)) }

func sideClass(side game.Side) string { return [...]string{"first", "second"}[side] }
