package lessons

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// drawList is the way in to the lessons, and to the screens for reading that a phone's navigation has no room for.
func (s *Screen) drawList(frame widget.Frame) app.UI {
	learnt := s.env.Progress.Progress()
	sections := []app.UI{app.Section().Class("welcome").Body(s.drawNext(learnt), app.Div().Class("shortcuts").Body(
		s.env.Shortcut(text.Of("How to play"), text.Of("The rules"), widget.HelpIcon, route.HowToPlay{Kind: s.env.Settings.Get().KindIn(game.Checkers)}),
		s.env.Shortcut(text.Of("Progress"), text.Of("Your results"), widget.ProgressIcon, route.Progress),
		s.env.Shortcut(text.Of("About"), text.Of("This app"), widget.AboutIcon, route.About),
	))}
	for _, c := range s.courses {
		sections = append(sections, widget.Section(c.Title.String(), app.Ul().Class("lessons").Body(widget.Each(c.Lessons, func(_ int, l lesson) app.UI {
			row := &widget.Button{Label: l.Title.String(), Icon: widget.PlayIcon, Look: "row", Do: s.opener(l)}
			if slices.Contains(learnt.Lessons, l.ID) {
				row.Icon, row.Look, row.Detail = widget.CheckIcon, "row passed", text.In("a lesson", "Done")
			}
			return app.Li().Body(row)
		})...)))
	}
	return frame.Article(text.Of("Learn"), append(sections, app.Section().Body(s.env.OpeningsLink()), s.env.TipsLink())...)
}

func (s *Screen) opener(l lesson) func() {
	return s.env.GoTo(route.Lesson{ID: string(l.ID), Restart: true})
}

// drawNext offers the next lesson with its first position, and after the last the puzzles.
func (s *Screen) drawNext(learnt progress.Progress) app.UI {
	all, taken := s.courses.lessons(), 0
	for _, l := range all {
		if slices.Contains(learnt.Lessons, l.ID) {
			taken++
		}
	}
	next, found := s.courses.next(learnt)
	heading, title := text.Of("Next lesson"), next.Title.String()
	count := text.Of("{taken} of {count} lessons done", text.Number(taken), text.Number(len(all)))
	start := &widget.Button{Label: text.Of("Continue"), Look: "primary", Do: s.opener(next)}
	switch {
	case !found:
		next, heading, title = all[len(all)-1], text.Of("Well done"), text.Of("Now put it to use")
		start.Label, start.Do = text.Of("Solve puzzles"), s.env.GoTo(route.Puzzles)
	case taken == 0:
		heading, count, start.Label = text.Of("Never played? Start here"), text.Plural(len(all), "{n} short lesson", "{n} short lessons"), text.In("button", "Start")
	}
	return app.Div().Class("card next-lesson").Body(
		app.Div().Body(&widget.Keyed{Key: string(next.ID), Draw: func() app.UI {
			return board.SmallDiagram(board.Of(game.MustReplay(next.Steps[0].task().Record)))
		}}),
		app.Div().Body(
			widget.Note(heading), app.H2().Text(title),
			chart.Meter(taken, len(all)),
			widget.Note(count), start,
		),
	)
}
