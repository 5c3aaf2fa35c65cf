// Package claims is the screen that sets what the inventor of one-dimensional checkers says of it beside what the
// solver proves. The reader can try each claim against Hard.
package claims

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/setup"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Screen shows the claims under one rule for jumps.
type Screen struct {
	screen.Base
	env *screen.Env
	// rule is a setup with no start.
	rule   game.Setup
	claims []claim
	// practice is the one live board. It is at the claim of index tried, with one of that claim's lines.
	practice *live.Game
	tried    int
	line     string
}

// New returns the screen.
func New(env *screen.Env) screen.Screen { return &Screen{env: env} }

// Enter shows the rule for jumps that the route names, or else that of the player's games. Under the same rule, the
// game on the board goes on.
func (s *Screen) Enter(to route.Route) error {
	wanted, named := to.(route.Findings)
	if !named {
		wanted.OptionalJumps = s.env.Sessions.Of(game.Line).State().Setup.OptionalJumps
	}
	if s.practice == nil || s.rule.OptionalJumps != wanted.OptionalJumps {
		s.setJumps(wanted.OptionalJumps)
	} else {
		s.claims = claims(s.rule) // The language may have changed.
	}
	s.practice.Continue()
	return nil
}

// Address holds the rule for jumps.
func (s *Screen) Address() route.Route { return route.Findings{OptionalJumps: s.rule.OptionalJumps} }

// Leave stops the computer.
func (s *Screen) Leave() {
	if s.practice != nil {
		s.practice.Pause()
	}
}

func (s *Screen) setJumps(optional bool) {
	s.rule = game.Setup{Kind: game.Line, OptionalJumps: optional}
	s.claims = claims(s.rule)
	s.try(0, s.claims[0].lines[0])
}

// try takes the board to a claim, and sets out one of its lines with the reader playing dimes.
func (s *Screen) try(claim int, line string) {
	s.Leave()
	s.practice, s.tried, s.line = live.NewGame(s.record(line), game.Hard, s.env.Computer, nil), claim, line
}

func (s *Screen) record(line string) game.Record {
	record := game.Record{Setup: s.rule}
	record.Start = line
	return record
}

// Draw shows every claim.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	return frame.Article(text.Of("1-D findings"), append([]app.UI{
		app.Section().Class("preface").Body(
			widget.Paragraph(text.Of("The game comes from the essay “On One-Dimensional Checkers”. We do not know who wrote it, or where it appeared. Its author worked out a few games "+
				"and guessed at the rest. Here is each claim beside the solver's answer. Dimes move first, and lengths count both sides' moves.")),
			setup.JumpsChoice(s.rule.OptionalJumps, s.setJumps),
		),
		app.Section().Body(widget.Each(s.claims, s.drawClaim)...),
	}, drawBeyond(s.rule)...)...)
}

func (s *Screen) drawClaim(index int, c claim) app.UI {
	trying := s.tried == index
	return app.Article().Class("card claim line").Aria("label", c.title).Body(
		app.Div().Body(
			app.Header().Body(app.H2().Text(c.title), app.Span().Class("badge", string(c.verdict)).Text(c.verdict.String())),
			app.Dl().Body(
				app.Dt().Text(text.Of("The claim")), app.Dd().Body(widget.Unbroken(c.said)...),
				app.Dt().Text(text.Of("The solver")), app.Dd().Body(widget.Unbroken(c.answer)...),
			),
			app.Div().Class("games").Body(widget.Each(c.games, func(_ int, g *game.Game) app.UI {
				return &board.Stack{History: g.History(), Played: g.Played()}
			})...),
			app.If(len(c.lengths) > 0, func() app.UI { return drawLengths(c.lengths) }),
		),
		app.Div().Class("practice").Body(
			app.Div().Class("presets").Role("group").Aria("label", text.Of("Lines to try")).Body(widget.Each(c.lines, func(_ int, line string) app.UI {
				look := "chip" + widget.Only(strings.ContainsRune(line, game.Empty), " picture")
				return &widget.Button{Label: text.Of("Try {line}", line), Look: look, Current: trying && line == s.line, Do: func() { s.try(index, line) }}
			})...),
			app.If(trying, func() app.UI { return &widget.Keyed{Key: fmt.Sprint(s.record(s.line)), Draw: s.drawPractice} }).
				Else(func() app.UI { return board.SmallDiagram(board.Of(game.MustReplay(s.record(c.lines[0])))) }),
		),
	)
}

func (s *Screen) drawPractice() app.UI {
	g := s.practice
	view := g.View()
	role := text.Of("You play dimes, against perfect play.")
	if view.Player == game.Second {
		role = text.Of("You play pennies, against perfect play.")
	}
	return app.Div().Class("practice").Body(
		s.env.LiveBoard(view.Board, game.Numbers, g),
		widget.Note(role),
		screen.Status(view, game.Numbers, g.Stop),
		widget.Answers(
			&widget.Button{Label: text.Of("Undo"), Icon: widget.UndoIcon, Look: "outlined", Disabled: !view.CanUndo, Do: g.Undo},
			&widget.Button{Label: text.Of("Change sides"), Look: "outlined", Do: func() { g.Restart(view.Player.Opponent()) }},
		),
	)
}
