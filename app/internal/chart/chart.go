// Package chart draws the figures of a player's progress: meters, the rating over time and the streak.
package chart

import (
	"fmt"
	"sort"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/coach"
)

// Figure heads a card with its name, its one large number and whatever goes beside that.
func Figure(name, number string, beside ...app.UI) app.HTMLP {
	return app.P().Class("statistic").Body(append([]app.UI{app.Span().Text(name + " "), app.B().Text(number)}, beside...)...)
}

// Meter is a bar that is filled to a share.
func Meter(part, whole int) app.UI {
	return app.Div().Class("meter").Body(app.Span().Style("--filled", text.Number(100*part/whole)+"%"))
}

// GradeMeter shows how far a rating has come through the grades.
func GradeMeter(rating coach.Rating) app.UI {
	// The first grade has no floor and the last no ceiling, so they are drawn as wide as the others.
	const width = 225
	grade, grades := rating.Grade(), coach.Grades()
	share, goal := rating-floorOf(grade), ""
	if grade < grades[len(grades)-1] {
		left := floorOf(grade+1) - rating
		share, goal = max(width-left, 0), text.Of("{points} to {grade}", text.Number(left), text.Grade(grade+1))
	}
	return app.Div().Class("grades").Body(
		app.Div().Class("meter").Body(widget.Each(grades, func(_ int, g coach.Grade) app.UI {
			filled := min(max(100*int(grade-g)+100*int(share)/width, 0), 100)
			return app.Span().Style("--filled", text.Number(filled)+"%")
		})...),
		app.P().Class("axis").Body(app.B().Text(text.Grade(grade)+" "), app.Span().Text(goal)),
	)
}

func floorOf(grade coach.Grade) coach.Rating {
	const beyondAny = 10_000
	return coach.Rating(sort.Search(beyondAny, func(rating int) bool { return coach.Rating(rating).Grade() >= grade }))
}

// Rating draws the rating after each puzzle, once there has been one.
func Rating(learnt progress.Progress, today puzzle.Day) app.UI {
	points := learnt.Ratings()
	if len(points) < 2 {
		return widget.Nothing()
	}
	first, last := points[0], points[len(points)-1]
	low, high := first.Rating, first.Rating
	var curve strings.Builder
	for _, p := range points {
		low, high = min(low, p.Rating), max(high, p.Rating)
		fmt.Fprintf(&curve, " %d %d", p.Rated, -p.Rating)
	}
	reading := text.Plural(last.Rated-first.Rated,
		"Your rating went from {from} to {to} in {n} puzzle. Its lowest was {low}, and its highest {high}.",
		"Your rating went from {from} to {to} in {n} puzzles. Its lowest was {low}, and its highest {high}.",
		text.Number(first.Rating), text.Number(last.Rating), text.Number(low), text.Number(high))
	// A few points up or down must not fill the chart.
	const round = 50
	low, high = low/round*round, (high/round+1)*round
	return app.Div().Class("rating-chart").Role("img").Aria("label", reading).Body(
		app.P().Class("axis").Body(app.Span().Text(text.Number(high)), app.Span().Text(text.Number(low))),
		app.Raw(fmt.Sprintf(`<svg viewBox="%[1]d %[2]d %[3]d %[4]d" preserveAspectRatio="none" aria-hidden="true">`+
			`<path class="area" d="M%[5]sV%[6]dH%[1]dz"/><path d="M%[5]s"/><path class="now" d="M%[7]d %[8]dh0"/></svg>`,
			first.Rated, -high, last.Rated-first.Rated, high-low, curve.String(), -low, last.Rated, -last.Rating)),
		app.P().Class("axis").Body(app.Span().Text(daysAgo(first.Day, today, text.Of("Start"))), app.Span().Text(daysAgo(last.Day, today, text.Of("Now")))),
	)
}

func daysAgo(day, today puzzle.Day, unknown string) string {
	switch {
	case day == 0:
		return unknown
	case day >= today:
		return text.Of("Today")
	case day == today-1:
		return text.Of("Yesterday")
	}
	return text.Plural(int(today-day), "{n} day ago", "{n} days ago")
}

// StreakCard shows the daily puzzles of the last seven days, and the streak.
func StreakCard(learnt progress.Progress, today puzzle.Day, more ...app.UI) app.UI {
	streak, best := learnt.CurrentStreak(today), learnt.BestStreak()
	figure, note := text.Plural(streak, "{n} day", "{n} days"), text.Of("Solve today's puzzle to keep it going.")
	switch {
	case streak == 0:
		figure, note = "", text.Of("Solve today's puzzle to start a streak.")
	case learnt.DidDaily(today):
		note = text.Of("Done for today. There is a new one tomorrow.")
	}
	return app.Div().Class("card record streak").Body(append([]app.UI{
		Figure(text.Of("Daily streak"), figure, Best(best)), drawWeek(learnt, today), widget.Note(note),
	}, more...)...)
}

// Best goes beside a [Figure], once there is one.
func Best(best int) app.UI {
	return widget.When(best > 0, app.Span().Class("personal-best").Body(widget.TrophyIcon.Draw(), app.Text(" "+text.Of("Best {count}", text.Number(best)))))
}

func drawWeek(learnt progress.Progress, today puzzle.Day) app.UI {
	// Day 0 was a Thursday.
	names := text.Words("Th Fr Sa Su Mo Tu We")
	var days []app.UI
	done := 0
	for day := max(today-6, 0); day <= today; day++ {
		did := learnt.DidDaily(day)
		if did {
			done++
		}
		days = append(days, app.Span().Class(widget.Only(did, "done")).Body(widget.FlameIcon.Draw(), app.Text(names[day%7])))
	}
	return app.Div().Class("week").Role("img").Aria("label", text.Of("Solved on {count} of the last seven days", text.Number(done))).Body(days...)
}
