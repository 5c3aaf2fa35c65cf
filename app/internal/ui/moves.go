package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/play"
)

// drawMoves lists the moves in numbered pairs, the first side's on the left. A gap is a side that did not move.
func drawMoves(view play.View, labels play.Labels) app.UI {
	var cells []app.UI
	for i, move := range view.Played {
		if int(move.Side) != len(cells)%2 {
			cells = append(cells, app.Span().Text("…"))
		}
		cells = append(cells, app.Span().Class(only(i == len(view.Played)-1, "latest")).Text(writeMove(view.Match.Kind, move, labels)))
	}
	var pairs []app.UI
	for i := 0; i < len(cells); i += 2 {
		number := app.Span().Class("number").Text(strconv.Itoa(i/2+1) + ".")
		pairs = append(pairs, app.Li().Body(append([]app.UI{number}, cells[i:min(i+2, len(cells))]...)...))
	}
	return app.Section().Class("moves").Aria("label", "Moves").TabIndex(0).Body(
		app.Ol().Body(pairs...),
		when(view.Match.Ballot != 0, app.P().Class("opening").Text(view.Match.Ballot.Name())),
		when(len(pairs) == 0 && !view.OfferResume && !view.Match.Negotiated && !view.Ending.Over(), app.P().Class("empty").Text("Tap a piece, then a lit square. Or drag it there.")),
	)
}
