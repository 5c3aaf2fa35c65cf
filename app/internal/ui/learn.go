package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

func (p *Page) visitLearn() { p.visit(learnScreen) }

func (p *Page) attendJournal() {
	if slices.Contains([]screen{learnScreen, puzzlesScreen, dailyScreen}, p.screen) {
		p.services.Journal.Read()
	}
}

// drawLearn is the way in to puzzles, lessons and the tips on trial.
func (p *Page) drawLearn() app.UI {
	progress, today := p.services.Journal.Progress(), p.services.Journal.Today()
	standing := "Find the one move that wins. They start easy, and follow your results."
	if progress.Rated > 0 {
		standing = fmt.Sprintf("Your rating is %d: %s. Solved at the first try: %d of %d.", progress.Rating, progress.Rating.Grade(), progress.Solved, progress.Rated)
	}
	daily := "A new one every day, the same for everyone."
	if progress.Daily == today {
		daily = "Done. There is a new one tomorrow."
	}
	due := len(progress.Due(today))
	sections := []app.UI{p.drawNextLesson(progress), section("Puzzles", app.Div().Class("topics").Body(
		drawLink("Solve puzzles", standing+only(due > 0, fmt.Sprintf(" Back for another try today: %d.", due)), func() { p.visit(puzzlesScreen) }),
		drawLink("Today's puzzle", daily, func() { p.visit(dailyScreen) }),
	))}
	for _, course := range learn.Courses() {
		sections = append(sections, section(course.Title, app.Ul().Class("lessons").Body(each(course.Lessons, func(_ int, lesson learn.Lesson) app.UI {
			row := &button{Label: lesson.Title, Icon: playIcon, Look: "row", Do: func() { p.visitLesson(lesson.ID) }}
			if slices.Contains(progress.Lessons, lesson.ID) {
				row.Icon, row.Look, row.Detail = tickIcon, "row passed", "Done"
			}
			return app.Li().Body(row)
		})...)))
	}
	return p.drawArticle("Learn", append(sections, p.drawTipsLink())...)
}

func (p *Page) drawNextLesson(progress learn.Progress) app.UI {
	lesson, found := progress.NextLesson()
	label := map[bool]string{true: "Never played? Start here", false: "Next lesson"}[progress.Lessons == nil]
	return when(found, app.Section().Body(drawLink(label, lesson.Title, func() { p.visitLesson(lesson.ID) })))
}

// drawLink is a card that leads to another screen.
func drawLink(label, detail string, do func()) app.UI {
	return &button{Label: label, Detail: detail, Look: "row card", Do: do}
}

func (p *Page) visitLesson(id learn.LessonID) {
	p.class = nil
	p.openLesson(id)
	p.visit(lessonScreen)
}

// openLesson reports whether there is such a lesson. The one that is open goes on where it is.
func (p *Page) openLesson(id learn.LessonID) bool {
	if p.class != nil && p.class.Lesson.ID == id {
		return true
	}
	class, found := learn.NewClass(id, p.services.Journal, p.services.Coach)
	if found {
		p.class = class
	}
	return found
}

func (p *Page) drawLesson() app.UI {
	c := p.class
	steps := len(c.Lesson.Tasks)
	d := p.exerciseDesk(c.Exercise, play.Numbers, only(steps > 1, fmt.Sprintf("Step %d of %d", c.Task+1, steps)))
	d.title = c.Lesson.Title
	d.controls = append(d.controls, onward(c.Exercise, "Next", func() {
		if c.Next() {
			p.replace(lessonScreen)
		} else {
			p.back()
		}
	}))
	return p.drawDesk(d)
}
