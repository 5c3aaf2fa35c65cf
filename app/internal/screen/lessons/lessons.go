package lessons

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Screen shows a lesson, or without one the list of them all.
type Screen struct {
	screen.Base
	env     *screen.Env
	courses courses
	run     *run
}

// New returns the screen.
func New(env *screen.Env) screen.Screen {
	return &Screen{env: env, courses: screen.ReadProse[courses](env, "lessons")}
}

// Enter opens the lesson that the route names, if it names one. The one that is open goes on where it is.
func (s *Screen) Enter(to route.Route) error {
	s.Refresh()
	wanted, isLesson := to.(route.Lesson)
	id := progress.LessonID(wanted.ID)
	if s.run != nil && s.run.lesson.ID == id && !wanted.Restart {
		s.run.exercise.Continue()
		return nil
	}
	s.run = newRun(s.courses, id, s.env.Progress, s.env.Computer)
	if isLesson && s.run == nil {
		return text.Error("there is no lesson called {name}", strconv.Quote(wanted.ID))
	}
	return nil
}

// Leave stops the coach.
func (s *Screen) Leave() {
	if s.run != nil {
		s.run.pause()
	}
}

// Address names the lesson.
func (s *Screen) Address() route.Route {
	if s.run == nil {
		return route.Learn
	}
	return route.Lesson{ID: string(s.run.lesson.ID)}
}

// Refresh reads the progress.
func (s *Screen) Refresh() { s.env.Progress.Read() }

// Draw shows the lesson or the list.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	if s.run == nil {
		return s.drawList(frame)
	}
	r, heading := s.run, ""
	if steps := len(r.lesson.Steps); steps > 1 {
		heading = text.Of("Step {step} of {steps}", text.Number(r.step+1), text.Number(steps))
	}
	layout := r.exercise.Layout(heading, r.captions(), game.Numbers, s.env.Moved)
	layout.Title = r.lesson.Title.String()
	layout.Tools = []app.UI{widget.When(r.current().Pattern != "", &widget.Button{Label: text.Of("New position"), Look: "chip", Do: func() {
		r.pickPosition(func(err error) { s.env.Notices.Problem(text.Of("No new position: {cause}.", text.Cause(err))) })
	}})}
	layout.Panel = append(layout.Panel, s.drawPlace())
	layout.Controls = append(layout.Controls, r.exercise.NextButton(text.Of("Next"), func() {
		if !r.next() {
			s.env.Back()
		}
	}))
	return frame.Board(layout)
}

// drawPlace says where the lesson comes among them all.
func (s *Screen) drawPlace() app.UI {
	count, later := len(s.courses.lessons()), s.run.later
	next := text.Of("This is the last one.")
	if len(later) > 0 {
		next = text.Of("Up next: {lesson}", later[0].Title.String())
	}
	return app.Div().Class("standing").Body(app.Div().Class("card record spare").Body(
		chart.Figure(text.Of("Lesson {number} of {count}", text.Number(count-len(later)), text.Number(count)), ""),
		chart.Meter(count-len(later), count), widget.Note(next),
	))
}
