package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/text"
)

// Bar heads any screen but the game's.
func Bar(title string, back func(), tools ...app.UI) app.UI {
	return app.Header().Class("bar").Body(append([]app.UI{IconButton(text.Of("Back"), BackIcon, back), app.H1().Text(title)}, tools...)...)
}

// Article is a screen for reading, under a bar with the way back.
func Article(title string, back func(), sections ...app.UI) app.UI {
	return app.Main().Class("article").Body(
		Bar(title, back),
		app.Div().Class("scroller").TabIndex(0).Body(app.Div().Class("column").Body(sections...)),
	)
}

// ScrollToTop shows the start of the article on screen, if there is one.
func ScrollToTop() {
	if scroller := browser.Document().Call("querySelector", ".scroller"); scroller.Truthy() {
		scroller.Set("scrollTop", 0)
	}
}

// Section is a part of an article.
func Section(title string, content ...app.UI) app.UI {
	return app.Section().Body(append([]app.UI{app.H2().Text(title)}, content...)...)
}

// Paragraph is plain text.
func Paragraph(words string) app.HTMLP { return app.P().Text(words) }

// Note is a quieter paragraph.
func Note(words string) app.HTMLP { return Paragraph(words).Class("note") }

// Feedback is a note under a field, which says what is wrong while something is.
func Feedback(words string, problem bool) app.UI {
	return Note(words).Class(Only(problem, "problem")).Role("status")
}

// BoardLayout is a screen with a board, and beside or under it a panel and a row of controls.
type BoardLayout struct {
	Title           string
	Back            func()
	Tools           []app.UI
	Board           app.UI
	Panel, Controls []app.UI
}

// Draw returns the screen.
func (l BoardLayout) Draw() app.UI {
	return app.Main().Class("board-layout").Body(
		Bar(l.Title, l.Back, l.Tools...),
		app.Div().Class("board-area").Body(l.Board),
		app.Div().Class("panel").Body(l.Panel...),
		app.Div().Class("controls").Body(l.Controls...),
	)
}

// Pager turns the pages of a list, which count from 0. A list of one page has none.
func Pager(page, pages int, turn func(page int)) app.UI {
	to := func(label string, icon Icon, number int) app.UI {
		step := IconButton(label, icon, func() { turn(number) })
		step.Disabled = number == page || number < 0 || number >= pages
		return step
	}
	return When(pages > 1, app.Nav().Class("pager").Aria("label", text.Of("Pages")).Body(
		to(text.Of("First page"), FirstIcon, 0),
		to(text.Of("Previous page"), BackIcon, page-1),
		app.Span().Text(text.Of("{page} of {pages}", text.Number(page+1), text.Number(pages))),
		to(text.Of("Next page"), NextIcon, page+1),
		to(text.Of("Last page"), LastIcon, pages-1),
	))
}
