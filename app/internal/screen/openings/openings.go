// Package openings is the Openings screen: the three-move ballots and the classic openings, to look up, play and drill.
package openings

import (
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// pageSize fills rows of one to four cards.
const pageSize = 24

// Screen lists the openings.
type Screen struct {
	screen.Base
	env     *screen.Env
	all     catalogue
	values  archive.Answer[[][]computer.Line]
	records archive.Answer[[]archive.BallotRecord]

	classic bool
	search  string
	page    int
}

// New returns the screen.
func New(env *screen.Env) screen.Screen { return &Screen{env: env, all: newCatalogue()} }

// Enter asks for the book's values, and for the player's records.
func (s *Screen) Enter(route.Route) error {
	if !s.values.Known {
		s.askForValues()
	}
	s.Refresh()
	return nil
}

func (s *Screen) askForValues() {
	archive.AskAgain(&s.values, s.env.Computer.Book, computer.BookQuery{Positions: s.all.positions(), BestOnly: true}, s.all.setValues)
}

// Refresh asks for the player's records.
func (s *Screen) Refresh() {
	s.env.Outbox.Send()
	archive.AskAgain(&s.records, s.env.Archive.BallotRecords, archive.Nothing{}, s.all.setRecords)
}

// Leave stops asking.
func (s *Screen) Leave() {
	s.values.Cancel()
	s.records.Cancel()
}

// Draw shows a page of the openings.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	found := s.all.find(s.classic, s.search)
	first := min(s.page*pageSize, len(found))
	return app.Main().Class("article library openings").Body(
		frame.Bar(text.Of("Openings")),
		app.Div().Class("scroller").Body(app.Div().Class("column").Body(
			s.drawShortcuts(),
			app.Section().Body(
				&widget.Field{Label: text.Of("Search"), Text: s.search, Kind: widget.LineField, Type: func(search string) { s.search, s.page = search, 0 }, Enter: func() {}},
				widget.When(s.search == "", widget.Choice(text.Of("Show"), s.classic, func(classic bool) { s.classic, s.page = classic, 0 },
					widget.Offer(text.Of("Ballots"), false), widget.Offer(text.Of("Classics"), true))),
				widget.Note(s.summary(len(found))).Role("status"),
				s.env.DownloadProgress(),
				widget.When(s.values.Err != nil, &widget.Button{Label: text.Of("Try again"), Look: "outlined", Do: s.askForValues}),
				app.Ul().Class("game-list").Aria("label", text.Of("Openings")).Body(widget.Each(found[first:min(first+pageSize, len(found))], s.drawCard)...),
				widget.Pager(s.page, (len(found)+pageSize-1)/pageSize, func(page int) {
					s.page = page
					widget.ScrollScreen(0)
				}),
			),
		)),
		frame.Notices,
	)
}

func (s *Screen) drawShortcuts() app.UI {
	shortcut := func(label, detail string, icon widget.Icon, sheet func() widget.Sheet) app.UI {
		return &widget.Button{Label: label, Detail: detail, Icon: icon, Look: "shortcut", Do: s.env.Sheets.Opener(sheet)}
	}
	return app.Div().Class("shortcuts").Body(
		shortcut(text.Of("Draw a ballot"), text.Of("Three moves"), widget.CheckersIcon, func() widget.Sheet { return s.sheet(&s.all[opening.DrawBallot(rand.Uint32())-1]) }),
		shortcut(text.Of("11-man ballot"), text.Of("One man off"), widget.EditIcon, s.elevenManSheet),
		shortcut(text.Of("Drill"), text.Of("By heart"), widget.LearnIcon, s.drillSheet),
	)
}

func (s *Screen) summary(found int) string {
	count := text.Plural(found, "{n} opening.", "{n} openings.")
	switch {
	case found == 0:
		return text.Of("No opening fits. Try a number, a name, or moves such as 11-15 23-18.")
	case s.values.Err != nil:
		return text.Sentences(count, text.Of("The book cannot be opened: {cause}.", text.Cause(s.values.Err)))
	}
	return text.Sentences(count, text.Of("A value of +0.50 means that {side} is half a man better.", text.Side(game.Checkers, game.First)))
}

func (s *Screen) drawCard(_ int, e *entry) app.UI {
	detail := text.Facts(e.moves(s.env.Labels()), e.family, widget.Only(e.barred(), text.Of("Barred")), e.describeRecord())
	return app.Li().Body(
		&board.Thumbnail{Kind: game.Checkers, Position: e.position},
		&widget.Button{Label: text.Opening(e.Opening), Detail: detail, Moves: true, Look: "row", Do: func() { s.env.Sheets.Open(s.sheet(e)) }},
		app.If(e.value != nil, func() app.UI { return screen.Value(*e.value) }),
	)
}
