package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/review"
	"doublecorner/engine/pdn"
)

func (p *Page) visitReview(record pdn.Game) {
	p.openReview(record)
	p.visit(reviewScreen)
}

func (p *Page) reviewGame() { p.visitReview(p.table().View().PDN()) }

// openReview keeps the last review if it is of the same game.
func (p *Page) openReview(record pdn.Game) {
	opened := review.New(record, p.services.Coach, p.services.Journal)
	if p.review != nil && p.review.Game().String() == opened.Game().String() {
		return
	}
	if p.review != nil {
		p.review.Attend(false)
	}
	p.review = opened
}

func (p *Page) attendReview() {
	if p.review != nil {
		p.review.Attend(p.screen == reviewScreen)
	}
}

func (p *Page) drawReview() app.UI {
	r, labels := p.review, p.settings().Labels
	view := r.View()
	d := desk{
		stage: app.Div().Body(
			app.Div().Role("img").Aria("label", describePosition(view.Board, labels)).Body(&diagram{Board: view.Board, Labels: labels}),
			announce(describeLastMove(view.Board, labels)),
		),
		panel: []app.UI{&graph{View: view, Place: r.Who(view.Ply), GoTo: r.GoTo}, p.drawMistakes(view)},
		controls: []app.UI{
			&button{Label: "Previous", Icon: backIcon, Disabled: !view.CanBack, Do: func() { r.Step(-1) }},
			&button{Label: "Next", Icon: nextIcon, Disabled: !view.CanForward, Do: func() { r.Step(+1) }},
			&button{Label: "Try again", Icon: resumeIcon, Disabled: view.Focus == nil && !view.MoreToTry, Do: r.TryAgain},
			&button{Label: "Mistakes", Icon: courseIcon, Disabled: view.Focus == nil, Do: r.Unfocus},
		},
	}
	switch {
	case view.Retry != nil:
		d = p.exerciseDesk(view.Retry, labels, r.Who(view.Ply))
		d.controls[2] = &button{Label: "Explain", Icon: commentIcon, Do: func() { r.Focus(*view.Focus) }}
		d.controls = append(d.controls, onward(view.Retry, map[bool]string{true: "Next", false: "Finish"}[view.MoreToTry], r.TryNext))
	case view.Focus != nil:
		d.panel = []app.UI{&keyed{Key: r.Who(view.Ply), Draw: p.drawExplanation, Focus: ".prompt"}}
	}
	if d.title = "Review"; r.Game().Tag("Black")+r.Game().Tag("White") != "" {
		d.title += ": " + archive.HeadingOf(r.Game()).Title(game.Checkers)
	}
	if view.Focus != nil {
		d.back = r.Unfocus
	}
	return p.drawDesk(d)
}

func (p *Page) drawMistakes(view review.View) app.UI {
	r, labels := p.review, p.settings().Labels
	return app.Section().Class("mistakes").Aria("label", "Mistakes").Aria("busy", view.Working).Body(
		app.P().Class("heading").Role("status").Text(view.Summary),
		app.Ul().Body(each(view.Listed, func(_ int, m review.Mistake) app.UI {
			// The rest of the sentence would give the second try away.
			gist := m.Explanation[:strings.IndexAny(m.Explanation, ",:.")]
			return app.Li().Class("checkers").Body(
				drawToken(m.Move.Side),
				&button{Label: r.Who(m.Ply), Detail: relabel(gist, labels), Look: "row", Current: m.Ply == view.Ply, Do: func() { r.Focus(m) }},
			)
		})...),
		when(len(view.Listed) < len(view.Mistakes), &button{Label: "Show all", Look: "outlined", Do: r.ShowAll}),
		when(view.Failed, &button{Label: "Review again", Look: "outlined", Do: p.attendReview}),
		p.drawDownload(),
	)
}

func (p *Page) drawExplanation() app.UI {
	r, labels, view := p.review, p.settings().Labels, p.review.View()
	return app.Section().Class("explanation").Aria("label", "Mistake").Body(
		app.P().Class("heading").Text(r.Who(view.Ply)),
		app.Div().Class("prompt").Role("status").Body(app.P().Body(unbroken(relabel(view.Focus.Explanation, labels))...)),
		choice("Line", view.Better, r.ShowBetter,
			option[bool]{"Played: " + writeMove(game.Checkers, view.Focus.Move, labels), false},
			option[bool]{"Better: " + writeMove(game.Checkers, view.Focus.Better[0], labels), true}),
		app.P().Class("text").Body(each(view.Line, func(i int, move game.Move) app.UI {
			return &button{Label: writeMove(game.Checkers, move, labels), Current: i+1 == view.Step, Do: func() { r.Step(i + 1 - view.Step) }}
		})...),
	)
}
