package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
	"doublecorner/engine/coach"
)

// attendTrainer sets out a puzzle on coming to its screen, unless the reader is in the middle of one.
func (p *Page) attendTrainer() {
	if p.screen != puzzlesScreen && p.screen != dailyScreen {
		return
	}
	if p.trainer == nil {
		p.trainer = learn.NewTrainer(p.services.Journal, p.services.Coach)
	}
	switch t := p.trainer; {
	case p.screen == dailyScreen:
		t.Daily()
	case t.Exercise == nil || t.Source == learn.Daily || t.View().Done:
		t.Serve()
	}
}

func (p *Page) drawPuzzles() app.UI {
	t, title := p.trainer, "Puzzles"
	next := t.Next
	if p.screen == dailyScreen {
		title, next = "Today's puzzle", func() { p.replace(puzzlesScreen) }
		title += only(p.services.Journal.Progress().Daily == p.services.Journal.Today(), ": done")
	}
	d := p.awaitedPuzzle()
	if t.Exercise != nil {
		d = p.exerciseDesk(t.Exercise, p.settings().Labels, describePuzzle(t))
		d.panel = append(d.panel, p.drawStanding())
		d.controls = append(d.controls, onward(t.Exercise, "Next", next))
	}
	d.title = title
	if p.screen == puzzlesScreen {
		d.tools = []app.UI{&button{Label: "Choose", Icon: downIcon, Look: "chip menu", Do: p.opener(filterSheet)}}
	}
	return p.drawDesk(d)
}

func (p *Page) awaitedPuzzle() desk {
	d := desk{
		stage:    drawDiagram(play.Board{Kind: game.Checkers, Size: game.CheckersSquares}),
		panel:    []app.UI{app.Div().Class("prompt").Role("status").Body(app.P().Text("Finding a puzzle…")), p.drawDownload()},
		controls: []app.UI{&button{Label: "Try again", Icon: resumeIcon, Disabled: p.trainer.Err == nil, Do: p.attendTrainer}},
	}
	if err := p.trainer.Err; err != nil {
		d.panel[0] = app.Div().Class("prompt wrong").Role("alert").Body(app.P().Text("No puzzle: " + err.Error() + "."))
	}
	return d
}

// describePuzzle names the themes only once they can give nothing away.
func describePuzzle(t *learn.Trainer) string {
	if t.Puzzle.Played != "" {
		return "From one of your games"
	}
	facts := []string{t.Puzzle.Rating.Grade().String()}
	for _, theme := range t.Puzzle.Themes {
		if t.View().Done || theme == t.Filter.Theme {
			facts = append(facts, capital(string(theme)))
		}
	}
	return only(t.Source == learn.Returned, "Another try · ") + strings.Join(facts, " · ")
}

func (p *Page) drawStanding() app.UI {
	t := p.trainer
	return app.P().Class("standing").Role("status").Body(
		app.Text("Your rating "), app.B().Text(int(p.services.Journal.Progress().Rating)),
		app.Text(only(t.Gain != 0, fmt.Sprintf(" (%+d)", t.Gain))+only(t.Missed, ". This one comes back tomorrow.")),
	)
}

func (p *Page) drawFilter() []app.UI {
	t := p.trainer
	chip := func(label string, filter learn.Filter) app.UI {
		current := filter.Theme == t.Filter.Theme && slices.Equal(filter.Grades, t.Filter.Grades)
		return &button{Label: label, Look: "chip", Current: current, Do: func() { t.Narrow(filter) }}
	}
	themes := []app.UI{chip("Any theme", learn.Filter{Grades: t.Filter.Grades})}
	for _, theme := range coach.Themes() {
		themes = append(themes, chip(capital(string(theme)), learn.Filter{Theme: theme, Grades: t.Filter.Grades}))
	}
	grades := []app.UI{chip("By my rating", learn.Filter{Theme: t.Filter.Theme})}
	for _, grade := range coach.Grades() {
		grades = append(grades, chip(grade.String(), learn.Filter{Theme: t.Filter.Theme, Grades: []coach.Grade{grade}}))
	}
	return []app.UI{
		app.H3().Text("Theme"), app.Div().Class("chips").Body(themes...),
		app.P().Class("note").Text(learn.Gloss(t.Filter.Theme)),
		app.H3().Text("Difficulty"), app.Div().Class("chips").Body(grades...),
		p.drawDone(),
	}
}
