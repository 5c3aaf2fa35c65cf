package puzzles

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// drawStanding is the foot of the panel. The style sheet shows as much of it as there is room for.
func (s *Screen) drawStanding() app.UI {
	learnt, today := s.progress.Progress(), s.progress.Today()
	rated := s.env.Shortcut(text.Of("Rated puzzles"), text.Of("At your level"), widget.PuzzleIcon, route.Puzzles)
	all := s.env.Shortcut(text.Of("Progress"), text.Of("Your results"), widget.ProgressIcon, route.Progress)
	shortcuts := app.Div().Class("shortcuts")
	var parts []app.UI
	switch s.name {
	case route.Run:
		parts = []app.UI{s.drawRun(), shortcuts.Class("wide-only").Body(s.dailyShortcut(), rated, all)}
	case route.Daily:
		parts = []app.UI{s.drawRating(), chart.StreakCard(learnt, today), widget.When(learnt.Rated == 0, shortcuts.Class("wide-only").Body(s.runShortcut(), all))}
	default:
		// The streak stands in for the chart that a newcomer lacks.
		streak := widget.When(learnt.Rated == 0, app.Div().Class("wide-only").Body(chart.StreakCard(learnt, today)))
		parts = []app.UI{s.drawRating(), streak, shortcuts.Body(s.dailyShortcut(), s.runShortcut(), all)}
	}
	return app.Div().Class("standing").Body(parts...)
}

func (s *Screen) drawRating() app.UI {
	learnt := s.progress.Progress()
	gain := app.Span().Class("gain", widget.Only(s.gain > 0, "up")).Text(widget.Only(s.gain != 0, fmt.Sprintf(" %+d", s.gain)))
	remark := map[puzzle.Outcome]string{
		puzzle.Hinted: text.Of("No points lost. This puzzle returns tomorrow."),
		puzzle.Missed: text.Of("This puzzle returns tomorrow."),
	}[s.outcome]
	return app.Div().Class("card record rating").Body(
		app.Div().Role("status").Body(chart.Figure(text.Of("Your rating"), text.Number(learnt.Rating), gain), widget.Note(remark)),
		chart.GradeMeter(learnt.Rating),
		chart.Rating(learnt, s.progress.Today()),
		widget.When(learnt.Rated == 0, widget.Note(text.Of("At each turn just one move wins. The puzzles start easy, and follow your results.")).Class("wide-only")),
	)
}

func (s *Screen) dailyShortcut() app.UI {
	learnt, today := s.progress.Progress(), s.progress.Today()
	button := s.env.Shortcut(text.Of("Today's puzzle"), text.Of("Start a streak"), widget.FlameIcon, route.Daily)
	if streak := learnt.CurrentStreak(today); streak > 0 {
		button.Detail = text.Plural(streak+1, "Make it {n} day", "Make it {n} days")
		if learnt.DidDaily(today) {
			button.Icon, button.Look = widget.CheckIcon, button.Look+" passed"
			button.Detail = text.Of("Done today")
			if streak > 1 {
				button.Detail = text.Plural(streak, "{n} day in a row", "{n} days in a row")
			}
		}
	}
	return button
}

func (s *Screen) runShortcut() app.UI {
	learnt, detail := s.progress.Progress(), text.Of("Until you miss")
	switch solved := learnt.OpenRun().Solved; {
	case solved > 0:
		detail = text.Of("Go on from {count}", text.Number(solved))
	case learnt.BestRun > 0:
		detail = text.Of("Best {count}", text.Number(learnt.BestRun))
	}
	return s.env.Shortcut(text.Of("Puzzle run"), detail, widget.TrophyIcon, route.Run)
}
