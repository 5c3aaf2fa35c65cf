package board

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/widget"
)

// Thumbnail is a position in a list. It is one picture, since a page of diagrams would be a thousand elements.
type Thumbnail struct {
	app.Compo
	Kind     game.Kind
	Position string
}

// Render puts nothing but numbers in the markup.
func (t *Thumbnail) Render() app.UI {
	pieces, squares, side, at := t.layout()
	colours, _ := t.Kind.Colours()
	var ground, kings strings.Builder
	var sides [2]strings.Builder
	for square := range squares {
		x, y := at(game.Square(square + 1))
		fmt.Fprintf(&ground, "M%d %gm-.5-.5h1v1h-1z", x, y)
	}
	for _, piece := range pieces {
		x, y := at(piece.Square)
		dot := fmt.Sprintf("M%d %gh0", x, y)
		sides[piece.Side].WriteString(dot)
		kings.WriteString(widget.Only(piece.King, dot))
	}
	return app.Span().Class("thumbnail", widget.Only(t.Kind.Pieces() == game.Coins, "of-coins"), string(colours)).Body(app.Raw(fmt.Sprintf(
		`<svg viewBox="-.5 -.5 %d %[1]d" aria-hidden="true"><path class="ground" d="%s"/>`+
			`<path class="first" d="%s"/><path class="second" d="%s"/><path class="kings" d="%s"/></svg>`,
		side, ground.String(), sides[game.First].String(), sides[game.Second].String(), kings.String())))
}

// layout places the squares in a square of some side. A long line wraps.
func (t *Thumbnail) layout() (pieces []game.Piece, squares, side int, at func(game.Square) (int, float64)) {
	if t.Kind.Shape() == game.Row {
		squares, side = len(t.Position), max(1, min(len(t.Position), 9))
		top := float64(side-(squares+side-1)/side) / 2
		return game.CoinsIn(t.Position), squares, side, func(s game.Square) (int, float64) {
			return (int(s) - 1) % side, top + float64((int(s)-1)/side)
		}
	}
	if replayed, err := game.Replay(game.Record{Setup: t.Kind.From(t.Position)}); err == nil {
		pieces = replayed.Pieces()
	}
	return pieces, game.GridSquares, 8, func(s game.Square) (int, float64) {
		spot := locate(State{Kind: t.Kind}, s)
		return spot.x, float64(spot.y)
	}
}
