package tips

import (
	"fmt"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/coach"
)

// drawHabits shows each score with its interval, on a scale whose middle is an even score.
func drawHabits(habits []coach.Habit) app.UI {
	const even, step = evenScore, 10
	reach := 0.0
	for _, h := range habits {
		reach = max(reach, step*math.Ceil(max(h.High-even, even-h.Low)/step))
	}
	at := func(score float64) float64 { return 50 + 50*(score-even)/reach }
	rows := widget.Each(habits, func(_ int, h coach.Habit) app.UI {
		return drawMeasure(advice(h), text.Of("{effect}: {score}% ({low} to {high})", effect(h), text.Decimal(h.Score, 1), text.Decimal(h.Low, 1), text.Decimal(h.High, 1)),
			drawSpan("bar"+widget.Only(h.Score < even, " against"), at(min(h.Score, even)), at(max(h.Score, even))),
			drawSpan("interval", at(h.Low), at(h.High)),
			drawSpan("even", at(even), at(even)),
		)
	})
	return app.Figure().Class("card chart").Body(
		app.Ul().Body(rows...),
		app.P().Class("axis").Aria("hidden", "true").Body(widget.Each([]float64{even - reach, even, even + reach}, func(_ int, score float64) app.UI {
			return app.Span().Text(text.Of("{number}%", text.Decimal(score, 0)))
		})...),
		app.FigCaption().Text(text.Of("The share of the points won with the habit, where 50% is no difference. Each bracket is a 95% confidence interval.")),
	)
}

func drawRefuges(refuges []coach.Refuge) app.UI {
	longest := 0.0
	for _, r := range refuges {
		longest = max(longest, r.Plies)
	}
	return app.Figure().Class("card chart").Body(
		app.Ul().Body(widget.Each(refuges, func(_ int, r coach.Refuge) app.UI {
			return drawMeasure(text.Prose(r.Place).String(), text.Of("{mean} moves", text.Decimal(r.Plies, 1)), drawSpan("bar", 0, 100*r.Plies/longest))
		})...),
		app.FigCaption().Text(text.Of("The mean length of perfect play, counting both sides' moves. It is exact: the endgame tables hold every position.")),
	)
}

func drawMeasure(name, figure string, marks ...app.UI) app.UI {
	return app.Li().Body(app.B().Text(name), app.Span().Class("detail").Text(figure), app.Div().Class("scale").Body(marks...))
}

// drawSpan marks a stretch of a scale, whose ends are given in percent.
func drawSpan(class string, from, to float64) app.UI {
	return app.Span().Class("span-"+class).Attr("style", fmt.Sprintf("left:%.1f%%;width:%.1f%%", from, to-from))
}
