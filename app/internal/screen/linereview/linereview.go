// Package linereview is the screen that goes over a game of one-dimensional checkers with the solver.
package linereview

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Screen shows the last game that was sent for review.
type Screen struct {
	screen.Base
	env     *screen.Env
	subject route.LineReview
	played  *game.Game
	solving job.Slot
	// review is nil until the solver has answered.
	review *computer.LineReview
	err    error
}

// New returns the screen.
func New(env *screen.Env) screen.Screen { return &Screen{env: env} }

// Enter starts the solver, unless it has answered for this game.
func (s *Screen) Enter(to route.Route) error {
	if subject, ok := to.(route.LineReview); ok && (s.played == nil || subject.Fragment() != s.subject.Fragment()) {
		s.subject, s.played, s.review = subject, game.MustReplay(subject.Record), nil
	}
	if s.review == nil {
		s.solve()
	}
	return nil
}

func (s *Screen) solve() {
	s.err = nil
	s.solving.Hold(s.env.Computer.ReviewLine(s.subject.Record, func(review computer.LineReview, err error) {
		s.solving.Done()
		s.err = err
		for len(review.Mistakes) > 0 && review.Mistakes[0].Ply < s.subject.From {
			review.Winner, review.Mistakes = review.Winner.Opponent(), review.Mistakes[1:]
		}
		if err == nil {
			s.review = &review
		}
	}))
}

// Leave stops the solver.
func (s *Screen) Leave() { s.solving.Cancel() }

// Address holds the game.
func (s *Screen) Address() route.Route { return s.subject }

// before is the game up to one of its moves.
func (s *Screen) before(ply int) game.Record {
	return game.Record{Setup: s.subject.Setup, Moves: s.subject.Moves[:ply:ply]}
}

// Draw shows the mistakes, and then the whole game.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	var mistakes []computer.LineMistake
	if s.review != nil {
		mistakes = s.review.Mistakes
	}
	remarks := map[int]string{}
	for _, m := range mistakes {
		remarks[m.Ply+1] = "?"
	}
	headline, detail := s.summary()
	rows := board.Rows{Name: text.Of("The whole game"), Game: s.played, Current: -1, Remarks: remarks, Show: func(record game.Record) {
		if plies := len(record.Moves); remarks[plies] != "" { // What matters of a mistake is the choice before it.
			record.Moves = record.Moves[:plies-1]
		}
		s.env.Go(route.Explore{Record: record})
	}}
	return frame.Article(text.Of("Review of {line}", text.Line(s.subject.Setup)),
		app.Section().Body(
			app.Div().Role("status").Body(app.H2().Text(headline), widget.Paragraph(detail)),
			widget.When(s.err != nil, widget.Answers(&widget.Button{Label: text.Of("Try again"), Look: "primary", Do: s.solve})),
			app.Div().Class("topics line").Body(widget.Each(mistakes, s.drawMistake)...),
		),
		app.If(s.review != nil, func() app.UI {
			return widget.Section(text.Of("The whole game"), app.Div().Class("card").Body(
				widget.Note(text.Of("Tap a row to see the value of each move there.")), rows.Draw(),
			))
		}),
	)
}

func (s *Screen) drawMistake(_ int, m computer.LineMistake) app.UI {
	position, played := game.MustReplay(s.before(m.Ply)), s.played.Played()[m.Ply]
	state := board.Of(position)
	clear(state.Marks)
	state.Mark(board.LastMoved, played.Path...)
	for _, notation := range m.Winning[:min(len(m.Winning), 1)] {
		move, _ := position.Find(notation) // The solver lists only legal moves.
		state.PointOut(move.Path)
	}
	return app.Div().Class("card line-mistake").Body(
		app.H3().Text(s.describeMistake(played)),
		board.SmallDiagram(state),
		widget.Paragraph(text.Sentences(text.Of("It is marked in yellow."), describeCure(m.Winning))),
		widget.Answers(
			&widget.Button{Label: text.Of("Explore"), Look: "outlined", Do: s.env.GoTo(route.Explore{Record: s.before(m.Ply)})},
			&widget.Button{Label: text.Of("Play from here"), Look: "primary", Do: s.env.GoTo(route.PlayOn{Record: s.before(m.Ply)})},
		),
	)
}
