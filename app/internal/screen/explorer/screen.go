package explorer

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/setup"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Screen shows the line that was last explored.
type Screen struct {
	screen.Base
	env      *screen.Env
	explorer *explorer
	table    table
}

// New returns the screen.
func New(env *screen.Env) screen.Screen {
	return &Screen{env: env, explorer: newExplorer(env.Computer), table: table{gap: 1}}
}

// Enter sets out the route's game, if it has one, and starts the solver.
func (s *Screen) Enter(to route.Route) error {
	switch wanted, named := to.(route.Explore); {
	case named:
		s.explorer.setOut(wanted.Record)
	case s.explorer.game == nil:
		s.explorer.setOut(game.Record{Setup: game.Line.From("4-1-4")})
	default:
		s.explorer.solve()
	}
	return nil
}

// Leave stops the solver, which would otherwise keep the worker from everything else.
func (s *Screen) Leave() { s.explorer.solving.Cancel() }

// Address holds the moves that have been tried, so that a tab that is killed comes back to them.
func (s *Screen) Address() route.Route { return route.Explore{Record: s.explorer.record()} }

// open also brings the board into view if it has that line already.
func (s *Screen) open(line game.Setup) {
	s.env.Go(route.Explore{Record: game.Record{Setup: line}})
	widget.ScrollScreen(0)
}

// Draw shows the line, and the grid of solved games.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	e := s.explorer
	view := e.game.View()
	solution, _ := e.solution()
	return frame.Article(text.Of("Explore"),
		app.Section().Body(
			app.Div().Class("toolbar").Body(
				setup.LineButton(s.env.Sheets, view.Setup, text.Of("Solve"), s.open),
				widget.IconButton(text.Of("Share this position"), widget.ShareIcon, func() { s.env.Share.Link(s.Address().Fragment()) }),
				&widget.Button{Label: text.Of("Play it"), Look: "chip", Disabled: view.Over(), Do: s.env.GoTo(route.PlayOn{Record: e.record()})},
			),
			app.Div().Class("card explorer line").Body(
				s.drawVerdict(solution.Value),
				&widget.Keyed{Key: fmt.Sprint(view.Setup), Draw: func() app.UI { return s.env.LiveBoard(e.Board(), game.Numbers, e) }},
				widget.Note(text.Jumps(view.Setup)),
				screen.Status(view, game.Numbers, e.stop),
				widget.Answers(
					&widget.Button{Label: text.Of("First"), Icon: widget.FirstIcon, Look: "outlined", Disabled: !view.CanUndo, Do: e.rewind},
					&widget.Button{Label: text.Of("Undo"), Icon: widget.UndoIcon, Look: "outlined", Disabled: !view.CanUndo, Do: e.undo},
					&widget.Button{Label: text.Of("Best move"), Look: "primary", Taps: widget.EveryTap, Disabled: len(e.rest()) == 0, Do: e.playBest},
				),
			),
			app.Div().Class("topics lines line").Body(
				app.If(len(e.best) > e.bestFrom, s.drawBestLine),
				widget.When(len(solution.Options) > 0, drawOptions(solution.Options, view.Status.Turn, e.play)),
			),
		),
		widget.Section(text.Of("Who wins a-g-b?"), s.drawGrid(view.Setup)),
		s.env.FindingsLink(route.Findings{OptionalJumps: view.OptionalJumps}),
	)
}

func (s *Screen) drawVerdict(value computer.Value) app.UI {
	e := s.explorer
	verdict, detail := e.verdict()
	return app.Div().Class("verdict").Body(
		app.H2().Aria("live", "polite").Body(drawValue(value, verdict)),
		widget.Note(detail),
		widget.When(e.solving.Running(), app.Progress().Max(100).Attr("value", int(e.progress.Full)).Aria("label", text.Of("Solver's memory used"))),
	)
}

// drawValue is a verdict beside a coin of the winner's.
func drawValue(value computer.Value, words string) app.UI {
	winner, known := value.Side()
	return app.Span().Class("value").Body(widget.When(known, board.Token(winner)), app.Text(words))
}

func drawOptions(options []computer.Option, turn game.Side, choose func(game.Notation)) app.UI {
	return app.Div().Class("card").Body(
		app.H3().Text(text.Of("Each move for {side}", text.Side(game.Line, turn))),
		app.Ul().Class("options").Aria("label", text.Of("Value of each move")).Body(widget.Each(options, func(_ int, o computer.Option) app.UI {
			return app.Li().Body(
				&widget.Button{Label: string(o.Move), Look: "row", Do: func() { choose(o.Move) }},
				drawValue(o.Value, describeValue(o.Value)),
			)
		})...),
	)
}

func (s *Screen) drawBestLine() app.UI {
	e := s.explorer
	record := e.record()
	rows := board.Rows{
		Name: text.Of("Best line"), Game: game.MustReplay(game.Record{Setup: record.Setup, Moves: e.best}),
		From: e.bestFrom, Current: len(record.Moves), Show: e.setOut,
	}
	note := text.Of("The rest is too big to solve.")
	if rows.Game.Ending().Over() {
		note = text.Of("The winner hurries and the loser holds out.")
	}
	return app.Div().Class("card best").Body(
		app.H3().Text(text.Of("A best line")),
		widget.Note(text.Sentences(note, text.Of("Tap a row to go there."),
			widget.Only(record.Negotiated, text.Of("@4 places a coin on square 4. Passes count as moves, but have no row.")))),
		rows.Draw(),
	)
}
