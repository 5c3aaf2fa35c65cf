// Package stats is the Progress screen: the player's results, each with a way to practise.
package stats

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Screen is an article, or a second try at the mistakes of one kind.
type Screen struct {
	screen.Base
	env   *screen.Env
	retry *retry
}

// New returns the screen.
func New(env *screen.Env) screen.Screen { return &Screen{env: env} }

// Enter shows the article, unless the route names a kind of mistake that the player has made.
func (s *Screen) Enter(to route.Route) error {
	s.Refresh()
	s.retry = nil
	if wanted, isRetry := to.(route.Retry); isRetry {
		s.retry = newRetry(wanted, s.env.Progress, s.env.Computer)
	}
	return nil
}

// Leave stops the coach.
func (s *Screen) Leave() {
	if s.retry != nil {
		s.retry.exercise.Pause()
	}
}

// Address tells a second try from the article, so that Back returns from one to the other.
func (s *Screen) Address() route.Route {
	if s.retry == nil {
		return nil
	}
	return s.retry.route
}

// Refresh reads the progress and the scores.
func (s *Screen) Refresh() {
	s.env.Progress.Read()
	for _, kind := range s.env.Sessions.PlayedKinds() {
		s.env.Sessions.Of(kind).Reload()
	}
}

// Draw shows the article or the second try.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	if s.retry != nil {
		return frame.Board(s.retryLayout())
	}
	sections := []app.UI{s.drawPuzzles(), s.drawMistakes()}
	for _, kind := range s.env.Sessions.PlayedKinds() {
		sections = append(sections, s.drawLevels(kind))
	}
	return frame.Article(text.Of("Progress"), sections...)
}

func (s *Screen) button(label, look string, to route.Route) app.UI {
	return &widget.Button{Label: label, Look: look, Do: s.env.GoTo(to)}
}

func (s *Screen) drawPuzzles() app.UI {
	learnt, today := s.env.Progress.Progress(), s.env.Progress.Today()
	return widget.Section(text.Of("Puzzles"), app.Div().Class("records").Body(
		s.drawRating(),
		chart.StreakCard(learnt, today, s.button(text.Of("Today's puzzle"), "outlined", route.Daily)),
		s.drawRun(),
	))
}

func (s *Screen) drawRating() app.UI {
	learnt, today := s.env.Progress.Progress(), s.env.Progress.Today()
	note := text.Of("Everyone starts here. Find the one move that wins, and watch your rating climb.")
	if learnt.Rated > 0 {
		note = text.Of("Solved at the first try: {solved} of {tried}.", text.Number(learnt.Solved), text.Number(learnt.Rated))
	}
	if due := len(learnt.Due(today)); due > 0 {
		note = text.Sentences(note, text.Of("Back for another try today: {count}.", text.Number(due)))
	}
	return app.Div().Class("card record rating").Body(
		chart.Figure(text.Of("Your rating"), text.Number(learnt.Rating)),
		chart.GradeMeter(learnt.Rating), chart.Rating(learnt, today), widget.Note(note),
		s.button(text.Of("Solve puzzles"), "primary", route.Practice{}),
	)
}

func (s *Screen) drawRun() app.UI {
	learnt := s.env.Progress.Progress()
	figure := chart.Figure(text.Of("Puzzle run"), "")
	if learnt.BestRun > 0 {
		figure = chart.Figure(text.Of("Best run"), text.Plural(learnt.BestRun, "{n} puzzle", "{n} puzzles"))
	}
	label, note := text.Of("Start a run"), text.Of("They get harder until your first miss. How far can you go?")
	if solved := learnt.OpenRun().Solved; solved > 0 {
		label, note = text.Of("Go on with the run"), text.Of("You have a run under way, with {count} solved.", text.Number(solved))
	}
	return app.Div().Class("card record").Body(figure, widget.Note(note), s.button(label, "outlined", route.Run))
}
