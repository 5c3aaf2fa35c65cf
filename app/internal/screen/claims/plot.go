package claims

import (
	"fmt"
	"html"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/text"
)

// The plotted area in the picture's own units, and the steps between the labels on its axes.
const (
	plotWidth, plotHeight  = 280.0, 140.0
	squaresStep, pliesStep = 5, 25
)

// drawLengths plots the length of best play against the length of the line, over the square law that fits it best.
func drawLengths(points lengths) app.UI {
	last, law := points[len(points)-1], points.squareLaw()
	right, top := last.squares+1, (last.plies/pliesStep+1)*pliesStep
	x := func(squares int) float64 { return plotWidth * float64(squares) / float64(right) }
	y := func(plies float64) float64 { return plotHeight * (1 - plies/float64(top)) }

	var marks strings.Builder
	for plies := 0; plies <= top; plies += pliesStep {
		fmt.Fprintf(&marks, `<path class="rule" d="M0 %.1fH%v"/><text x="-6" y="%.1[1]f" dy="4" text-anchor="end">%[3]d</text>`,
			y(float64(plies)), plotWidth, plies)
	}
	for squares := 0; squares <= right; squares += squaresStep {
		fmt.Fprintf(&marks, `<text x="%.1f" y="%v" text-anchor="middle">%d</text>`, x(squares), plotHeight+16, squares)
	}
	// A quadratic Bézier curve is exactly a parabola.
	fmt.Fprintf(&marks, `<path class="law" d="M0 %vQ%.1f %[1]v %.1[3]f %.1f"/>`,
		plotHeight, x(last.squares)/2, x(last.squares), y(law*float64(last.squares*last.squares)))
	var spoken []string
	for _, point := range points {
		fmt.Fprintf(&marks, `<circle cx="%.1f" cy="%.1f" r="3.5"/>`, x(point.squares), y(float64(point.plies)))
		spoken = append(spoken, text.Facts(text.Plural(point.squares, "{n} square", "{n} squares"), text.Plural(point.plies, "{n} move", "{n} moves")))
	}
	return app.Figure().Class("plot").Body(
		app.Raw(fmt.Sprintf(`<svg viewBox="-30 -22 %v %v" role="img" aria-label="%s">%s`+
			`<text x="-28" y="-12">%s</text><text x="%v" y="%v" text-anchor="end">%s</text></svg>`,
			plotWidth+36, plotHeight+56, html.EscapeString(strings.Join(spoken, ", ")), marks.String(),
			html.EscapeString(text.Of("moves")), plotWidth, plotHeight+30, html.EscapeString(text.Of("squares")))),
		app.FigCaption().Text(text.Of("A dot is an n-1-n game. The curve is {factor} times the square of the line.", text.Decimal(law, 2))),
	)
}
