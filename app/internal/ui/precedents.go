package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// drawPanelTabs chooses what lies under the engine's lines: the game's moves, or what the library knows.
func (p *Page) drawPanelTabs() app.UI {
	return choice("Show", p.lookingUp, func(on bool) { p.lookingUp = on }, option[bool]{"Moves", false}, option[bool]{"Library", true})
}

func (p *Page) drawPrecedents() app.UI {
	l, b := p.library(), p.analysis()
	position, answer := b.Position(), l.Precedents()
	fen, found := position.String(), answer.Value
	stale := found.Position != fen
	open := func(g archive.Game) error {
		near := b.View().Board.Near
		record, err := pdn.Parse(g.Record)
		if err == nil {
			err = p.openGame(g)
		}
		if err == nil {
			p.lookingUp = false
			b.BrowseGame(movesTo(record, position))
			b.Face(near)
		}
		return err
	}
	summary := countGames(found.Found) + " reached this position."
	switch {
	case answer.Err != nil:
		summary = sentence(answer.Err)
	case !answer.Known:
		summary = "Looking…"
	case found.Found == 0:
		summary = "No game in your library reached this position."
	}
	return &precedents{Position: fen, Look: l.Look, Stale: stale, Draw: func() []app.UI {
		return []app.UI{
			app.P().Class("note").Text(summary),
			app.Ul().Class("continuations").Aria("label", "Moves played").Body(each(found.Moves, func(_ int, c archive.Continuation) app.UI {
				return drawContinuation(c, writeMove(game.Checkers, c.Move, p.settings().Labels), func() {
					if found.Position == b.Position().String() {
						b.Browse(c.Move.Notation)
					}
				})
			})...),
			app.Ul().Aria("label", "Games").Body(each(found.Cards, func(_ int, card archive.Card) app.UI {
				return app.Li().Body(&button{Label: card.Title, Detail: card.Facts, Look: "row", Do: func() { l.Open(card.ID, open) }})
			})...),
			drawPager(found.Page, func(page int) { l.Look(archive.Probe{Position: fen, Page: page}) }),
		}
	}}
}

// movesTo lists the moves by which a game first reached a position.
func movesTo(record pdn.Game, position rules.Position) []rules.Move {
	moves, reached := record.Moves(), record.Start
	for i, move := range moves {
		if reached == position {
			return moves[:i]
		}
		reached = reached.Play(move)
	}
	return moves
}

func drawContinuation(c archive.Continuation, written string, play func()) app.UI {
	score, known := c.Score()
	share := func(class string, games int) app.UI {
		return when(games > 0, app.Span().Class(class).Attr("style", fmt.Sprintf("flex-grow:%d", games)).Text(games))
	}
	return app.Li().Body(
		&button{Label: written, Detail: countGames(c.Games) + only(known, fmt.Sprintf(" · scores %d%%", score)), Do: play},
		app.Div().Class("results").Role("img").
			Aria("label", fmt.Sprintf("Black won %d, drawn %d, Red won %d", c.BlackWins, c.Draws, c.RedWins)).
			Body(share("first", c.BlackWins), share("drawn", c.Draws), share("second", c.RedWins)),
	)
}

// precedents is the look-up's part of the panel. It reports each position that it is shown for.
type precedents struct {
	app.Compo
	Position string
	Look     func(archive.Probe)
	Stale    bool
	Draw     func() []app.UI

	reported string
}

func (c *precedents) Render() app.UI {
	return app.Section().Class("precedents").Aria("label", "In the library").Aria("busy", c.Stale).Body(c.Draw()...)
}

func (c *precedents) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

func (c *precedents) OnUpdate(app.Context) {
	if c.reported != c.Position {
		c.reported = c.Position
		c.Look(archive.Probe{Position: c.Position})
		c.JSValue().Set("scrollTop", 0)
	}
}
