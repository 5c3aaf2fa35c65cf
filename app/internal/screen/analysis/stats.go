package analysis

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

// positionStats is what the library knows of the position: the games that reached it, and how they went on.
type positionStats struct {
	// asked is the position that the library was last asked about, until that is cancelled.
	asked draughts.Position
	// answer is for an earlier position until the new one arrives.
	answer  archive.Answer[archive.PositionStats]
	opening job.Slot
}

func (p *positionStats) cancel() {
	p.asked = draughts.Position{}
	p.answer.Cancel()
	p.opening.Cancel()
}

// pageOf is the page that was last shown if that was for the same position, and otherwise the first.
func (p *positionStats) pageOf(position draughts.Position) int {
	if p.answer.Value.Position != position.String() {
		return 0
	}
	return p.answer.Value.Number
}

// lookUp asks for a page of the games that reached the position.
func (s *Screen) lookUp(page int) {
	s.stats.asked = s.editor.Position()
	s.env.Outbox.Send()
	archive.AskAgain(&s.stats.answer, s.env.Archive.LookUp, archive.PositionQuery{Position: s.stats.asked.String(), Rules: s.stats.asked.Rules(), Page: page}, nil)
}

// openGame opens a game of the library at the position shown.
func (s *Screen) openGame(id game.ID) {
	position, near := s.editor.Position(), s.editor.Board().Near
	s.stats.opening.Hold(s.env.OpenGame(id, func(g archive.Game) (route.Route, error) {
		record, recordErr := pdn.Parse(g.Record)
		annotated, notesErr := pdn.Parse(g.Text())
		at := &route.Viewpoint{Moves: movesTo(record, position), Near: near}
		return route.AnalyseGame{Game: annotated, ID: g.ID, Lineup: g.Lineup, At: at}, cmp.Or(recordErr, notesErr)
	}))
}

// movesTo lists the moves by which a game first reached a position.
func movesTo(record pdn.Game, position draughts.Position) []draughts.Move {
	moves, reached := record.Moves(), record.Start
	for i, move := range moves {
		if reached == position {
			return moves[:i]
		}
		reached = reached.Play(move)
	}
	return moves
}

func (p *positionStats) summary() string {
	switch {
	case p.answer.Err != nil:
		return text.Sentence(p.answer.Err)
	case !p.answer.Known:
		return text.Of("Looking…")
	case p.answer.Value.Found == 0:
		return text.Of("No game in your library reached this position.")
	}
	return text.Plural(p.answer.Value.Found, "{n} game reached this position.", "{n} games reached this position.")
}

func (s *Screen) drawStats(named opening.Opening) app.UI {
	fen, found := s.editor.Position().String(), s.stats.answer.Value
	book, played, inBook := s.book.lines, found.Moves, s.book.answered.String()
	if book != nil && found.Position != inBook {
		played = nil
	}
	summary := s.stats.summary()
	switch {
	case s.book.err != nil:
		summary = text.Sentences(summary, text.Of("The book cannot be opened: {cause}.", text.Cause(s.book.err)))
	case book != nil:
		summary = text.Sentences(text.Of("The values are the book's."), summary)
	}
	return &statsPanel{Position: fen, Stale: found.Position != fen, Start: s.start, Draw: func() []app.UI {
		return []app.UI{
			app.P().Class("note").Body(widget.When(named.Name != "", app.B().Text(text.Opening(named)+". ")), app.Text(summary)),
			app.Ul().Class("continuations").Aria("label", text.Of("Moves played")).Body(widget.Each(continuations(book, played), func(_ int, c continuation) app.UI {
				return drawContinuation(c, s.env.Labels(), func() {
					now := s.editor.Position().String()
					if c.book != nil && inBook == now || c.book == nil && found.Position == now {
						s.editor.Browse(c.Move.Notation)
					}
				})
			})...),
			app.Ul().Aria("label", text.Of("Games")).Body(widget.Each(found.Rows, func(_ int, row archive.Row) app.UI {
				return app.Li().Body(&widget.Button{Label: text.Title(row.Heading), Detail: text.Caption(row.Heading), Look: "row", Do: func() { s.openGame(row.ID) }})
			})...),
			screen.Pager(found.Page, s.lookUp),
		}
	}}
}

func drawContinuation(c continuation, labels game.Labels, browse func()) app.UI {
	kind := game.KindOf(c.Move.Rules)
	score, known := c.Score()
	detail := text.Facts(widget.Only(c.Games > 0, text.Games(c.Games)), widget.Only(known, text.Of("scores {percent}%", text.Number(score))))
	share := func(class string, games int) app.UI {
		return widget.When(games > 0, app.Span().Class(class).Attr("style", fmt.Sprintf("flex-grow:%d", games)).Text(text.Number(games)))
	}
	results := text.Of("{first} won {firstWins}, drawn {draws}, {second} won {secondWins}",
		text.Side(kind, game.First), text.Number(c.BlackWins), text.Number(c.Draws), text.Side(kind, game.Second), text.Number(c.RedWins))
	return app.Li().Class(widget.Only(c.book != nil, "in-book")).Body(
		app.If(c.book != nil, func() app.UI { return screen.Value(*c.book) }),
		&widget.Button{Label: text.Move(c.Move, labels), Detail: detail, Do: browse},
		widget.When(c.Games > 0, app.Div().Class("results").Role("img").Aria("label", results).Body(
			share("first", c.BlackWins), share("drawn", c.Draws), share("second", c.RedWins))),
	)
}

// statsPanel scrolls back to its top for each new position.
type statsPanel struct {
	app.Compo
	Position string
	Stale    bool
	Start    paneStart
	Draw     func() []app.UI

	scrolledFor string
}

func (p *statsPanel) Render() app.UI {
	return app.Section().Class("position-stats pane").Aria("label", text.Of("In the library")).Aria("busy", p.Stale).Body(p.Draw()...)
}

func (p *statsPanel) OnInit() { p.scrolledFor = p.Position }

func (p *statsPanel) CompoID() string { return p.Start.key() }

func (p *statsPanel) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) { p.Start.apply(p.JSValue()) })
}

func (p *statsPanel) OnUpdate(app.Context) {
	if p.scrolledFor != p.Position {
		p.scrolledFor = p.Position
		p.JSValue().Set("scrollTop", 0)
	}
}
