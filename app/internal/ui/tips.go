package ui

import (
	"fmt"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/learn"
	"doublecorner/engine/coach"
)

func (p *Page) drawTipsLink() app.UI {
	return app.Section().Body(drawLink("Tips on trial", "Popular advice, put to the test. Not all of it held up.", func() { p.visit(tipsScreen) }))
}

func (p *Page) drawTips() app.UI {
	evidence := learn.TipsOnTrial()
	return p.drawArticle("Tips on trial",
		section("Which habits win games?",
			app.P().Body(app.B().Text(evidence.Summary)), drawHabits(evidence.Habits), paragraph(evidence.Method),
			app.Ul().Class("habits").Body(each(evidence.Habits, func(_ int, h coach.Habit) app.UI {
				return app.Li().Body(app.B().Text(h.Advice+". "), app.Text(h.Prefers+"."))
			})...)),
		section("Herd a lone king",
			app.P().Body(app.B().Text(evidence.LoneKing)), drawRefuges(evidence.Refuges)),
	)
}

// drawHabits shows each score with its interval, on a scale whose middle is an even score.
func drawHabits(habits []coach.Habit) app.UI {
	const even, step = 50, 10
	reach := 0.0
	for _, h := range habits {
		reach = max(reach, step*math.Ceil(max(h.High-even, even-h.Low)/step))
	}
	at := func(score float64) float64 { return 50 + 50*(score-even)/reach }
	rows := each(habits, func(_ int, h coach.Habit) app.UI {
		return drawMeasure(h.Advice, fmt.Sprintf("%s: %.1f%% (%.1f to %.1f)", learn.Effect(h), h.Score, h.Low, h.High),
			drawSpan("bar"+only(h.Score < even, " against"), at(min(h.Score, even)), at(max(h.Score, even))),
			drawSpan("interval", at(h.Low), at(h.High)),
			drawSpan("even", at(even), at(even)),
		)
	})
	return app.Figure().Class("card chart").Body(
		app.Ul().Body(rows...),
		app.P().Class("axis").Aria("hidden", "true").Body(each([]float64{even - reach, even, even + reach}, func(_ int, score float64) app.UI {
			return app.Span().Text(fmt.Sprintf("%.0f%%", score))
		})...),
		app.FigCaption().Text("The share of the points won with the habit, where 50% is no difference. Each bracket is a 95% confidence interval."),
	)
}

func drawRefuges(refuges []coach.Refuge) app.UI {
	longest := 0.0
	for _, r := range refuges {
		longest = max(longest, r.Plies)
	}
	return app.Figure().Class("card chart").Body(
		app.Ul().Body(each(refuges, func(_ int, r coach.Refuge) app.UI {
			return drawMeasure(r.Place, fmt.Sprintf("%.1f moves", r.Plies), drawSpan("bar", 0, 100*r.Plies/longest))
		})...),
		app.FigCaption().Text("The mean length of perfect play, counting both sides' moves. It is exact: the endgame tables hold every position."),
	)
}

func drawMeasure(name, figure string, marks ...app.UI) app.UI {
	return app.Li().Body(app.B().Text(name), app.Span().Class("detail").Text(figure), app.Div().Class("scale").Body(marks...))
}

// drawSpan marks a stretch of a scale, whose ends are given in percent.
func drawSpan(class string, from, to float64) app.UI {
	return app.Span().Class("span-"+class).Attr("style", fmt.Sprintf("left:%.1f%%;width:%.1f%%", from, to-from))
}
