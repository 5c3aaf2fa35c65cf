package drill

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/exercise"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

// Screen shows the last drill that was asked for.
type Screen struct {
	screen.Base
	env   *screen.Env
	drill *drill
}

// New returns the screen.
func New(env *screen.Env) screen.Screen { return &Screen{env: env} }

// Enter begins the route's drill, or goes on with it if it is the last one again. With none, it drills the whole book.
func (s *Screen) Enter(to route.Route) error {
	subject, given := to.(route.Drill)
	if !given {
		subject.Game = pdn.Game{Start: draughts.American.Start()}
	}
	if s.drill == nil || s.drill.subject.Fragment() != subject.Fragment() {
		s.drill = newDrill(subject, s.env.Computer, s.env.Computer, s.env.Progress)
	}
	s.drill.resume()
	return nil
}

// Leave stops the coach.
func (s *Screen) Leave() { s.drill.pause() }

// Address holds what is drilled.
func (s *Screen) Address() route.Route { return s.drill.subject }

// Draw shows the line.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	d, labels := s.drill, s.env.Labels()
	layout := s.waitingLayout()
	if d.exercise != nil {
		view := d.exercise.View()
		checkers, _ := game.MustReplay(view.Record).Draughts()
		layout = d.exercise.Layout(text.Opening(opening.OfGame(checkers.Start(), checkers.Moves())), s.captions(view), labels, s.env.Moved)
		layout.Panel = append(layout.Panel, widget.When(len(view.Played) > 0, drawLine(view.Played, labels)))
		layout.Controls = append(layout.Controls, d.exercise.NextButton(text.Of("Another line"), d.begin))
		at := &route.Viewpoint{Moves: checkers.Moves(), Near: d.subject.Side}
		layout.Tools = []app.UI{&widget.Button{Label: text.Of("Analyse"), Look: "chip", Do: s.env.GoTo(route.AnalyseGame{Game: d.subject.Game, At: at, ShowBook: true})}}
	}
	layout.Title = text.Of("Drill as {side}", text.Side(game.Checkers, d.subject.Side))
	return frame.Board(layout)
}

func drawLine(played []game.Move, labels game.Labels) app.UI {
	return app.Div().Class("standing").Body(app.Div().Class("card record spare").Body(
		chart.Figure(text.Of("The line so far"), ""),
		app.P().Class("note").Body(widget.Unbroken(text.Moves(played, labels))...),
	))
}

func (s *Screen) captions(view exercise.View) exercise.Captions {
	prompt, wrong, end := text.Of("Play the book's move, or one as good."), text.Of("The book has a better move than that."), text.Of("The book ends here.")
	if s.drill.subject.Own {
		prompt, wrong, end = text.Of("Play the move in your notes."), text.Of("Your notes have a better move than that."), text.Of("Your line ends here.")
	}
	if view.Unlisted {
		end = text.Of("That is a good move too, but your notes have another.")
	}
	outcome := text.Of("You made no mistake.")
	if missed := len(s.drill.missed); missed > 0 {
		outcome = text.Plural(missed, "The position that you missed returns tomorrow, in Puzzles.", "The {n} positions that you missed return tomorrow, in Puzzles.")
	}
	return exercise.Captions{Prompts: slices.Repeat([]string{prompt}, view.Turn+1), Success: text.Sentences(end, outcome), Wrong: wrong}
}

func (s *Screen) waitingLayout() widget.BoardLayout {
	d, words := s.drill, text.Of("Opening the book…")
	switch {
	case d.err != nil:
		words = text.Of("The book cannot be opened: {cause}.", text.Cause(d.err))
	case !d.request.Running():
		words = text.Of("There is no move for {side} to drill here.", text.Side(game.Checkers, d.subject.Side))
	}
	state := board.Of(game.MustReplay(d.start()))
	state.Near = d.subject.Side
	return exercise.WaitingLayout(state, words, d.err != nil, s.env.DownloadProgress(), d.begin)
}
