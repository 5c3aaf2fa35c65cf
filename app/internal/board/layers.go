package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/widget"
)

// drawBoard stacks the layers of any board: squares, pieces and arrows.
func drawBoard(b State, drawSquare func(game.Square) app.UI, extras ...app.UI) app.HTMLDiv {
	squares := make([]app.UI, b.Size)
	for i := range squares {
		squares[i] = drawSquare(game.Square(i + 1))
	}
	return app.Div().Class("board", KindClass(b.Kind)).Attr("style", fmt.Sprintf("--size:%d", b.Size)).Body(append(extras,
		app.Div().Class("squares").Body(squares...),
		app.Div().Class("pieces").Body(widget.Each(b.Pieces, func(_ int, piece game.Piece) app.UI { return drawPiece(b, piece) })...),
		widget.When(len(b.Arrows) > 0, drawArrows(b)),
	)...)
}

// drawPiece draws a captured piece too: it keeps its element, so that it can fade, and so that no other piece moves
// into its place in the list and slides across the board.
func drawPiece(b State, piece game.Piece) app.UI {
	style, animating := place(b, piece.Square), false
	if hop := slices.Index(b.Animate.Captures, piece.Square); hop >= 0 && piece.Captured {
		style += fmt.Sprintf(";--wait:%d", hop)
	}
	if hops := len(b.Animate.Path) - 1; hops > 1 && !piece.Captured && piece.Square == b.Animate.Path[hops] {
		style, animating = style+fmt.Sprintf(";--wait:%d", hops-1), true
	}
	marks := b.Marks[piece.Square]
	return app.Span().Attr("style", style).Class("piece", SideClass(piece.Side),
		widget.Only(piece.King, "king"),
		widget.Only(piece.Captured, "captured"),
		widget.Only(piece.Captured && marks.Has(Jumped), "jumped"),
		widget.Only(animating, "animating"),
		widget.Only(!piece.Captured && marks.Has(Selected), "selected"),
		widget.Only(!piece.Captured && marks.Has(LastMoved), "last-moved"),
	)
}

func squareClasses(marks Marks) []string {
	return []string{
		"square",
		widget.Only(marks.Has(Movable), "movable"),
		widget.Only(marks.Has(Selected), "selected"),
		widget.Only(marks.Has(Target), "target"),
		widget.Only(marks.Has(MustJump), "must-jump"),
		widget.Only(marks.Has(Forbidden), "forbidden"),
		widget.Only(marks.Has(Hinted), "hinted"),
		widget.Only(marks.Has(LastMoved), "last-moved"),
	}
}

// drawArrows points along each path. The markup holds nothing but numbers.
func drawArrows(b State) app.UI {
	var svg strings.Builder
	svg.WriteString(`<svg class="arrows" viewBox="-.5 -.5 8 8" aria-hidden="true">`)
	for _, arrow := range b.Arrows {
		path := arrow.Path
		// The tail starts at the rim of the piece, and leaves a crown in sight.
		from, next := locate(b, path[0]), locate(b, path[1])
		rim := func(from, next int) float64 { return float64(from) + 0.27*float64(cmp.Compare(next, from)) }
		points := []string{fmt.Sprintf("%.2f,%.2f", rim(from.x, next.x), rim(from.y, next.y))}
		for _, square := range path[1:] {
			at := locate(b, square)
			points = append(points, fmt.Sprintf("%d,%d", at.x, at.y))
		}
		tip, before := locate(b, path[len(path)-1]), locate(b, path[len(path)-2])
		fmt.Fprintf(&svg, `<g class="%s"><polyline points="%s"/><path d="M.2 0L-.18.25v-.5z" transform="translate(%d %d) rotate(%.0f)"/></g>`,
			widget.Only(arrow.Dashed, "dashed"), strings.Join(points, " "), tip.x, tip.y, before.bearing(tip))
	}
	return app.Raw(svg.String() + `</svg>`)
}

// Token is a small piece in a line of text.
func Token(side game.Side) app.UI { return app.Span().Class("token", SideClass(side)) }

// KindClass is the CSS classes of a game: its family, and any colours of its own.
func KindClass(kind game.Kind) string {
	if colours, own := kind.Colours(); own {
		return string(kind.Family()) + " " + string(colours)
	}
	return string(kind.Family())
}

// SideClass is the CSS class that gives something a side's colour.
func SideClass(side game.Side) string { return [...]string{"first", "second"}[side] }
