// Package linepuzzles is the screen of the puzzles of one-dimensional checkers.
package linepuzzles

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/exercise"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/line/puzzles"
)

// Screen shows one puzzle at a time.
type Screen struct {
	screen.Base
	env *screen.Env
	trainer
}

// New returns the screen.
func New(env *screen.Env) screen.Screen {
	return &Screen{env: env, trainer: trainer{all: puzzles.All(), progress: env.Progress, coach: env.Computer}}
}

// Enter goes on with the puzzle on the board, or sets out the first.
func (s *Screen) Enter(route.Route) error {
	if s.exercise == nil {
		s.narrow(filter{})
	}
	s.exercise.Continue()
	return nil
}

// Leave stops the reply.
func (s *Screen) Leave() { s.exercise.Pause() }

// Draw shows the puzzle, and the kinds to choose from.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	p, view := s.puzzle(), s.exercise.View()
	theme := widget.Only(view.Done || s.filter.theme != "", themeName(p.Theme))
	layout := s.exercise.Layout(text.Facts(gradeName(p.Grade), theme, text.Jumps(view.Setup)), s.captions(view), game.Numbers, s.env.Moved)
	layout.Class, layout.Title = "line-puzzles", text.Of("1-D puzzles")
	layout.Tools = []app.UI{&widget.Button{Label: text.Of("Explore"), Look: "chip", Disabled: !view.Done, Do: s.env.GoTo(route.Explore{Record: game.Record{Setup: view.Setup}})}}
	layout.Panel = append(layout.Panel, s.drawKinds())
	layout.Controls = append(layout.Controls, s.exercise.NextButton(text.Of("Next"), s.next))
	return frame.Board(layout)
}

func (s *Screen) captions(view exercise.View) exercise.Captions {
	c := exercise.Captions{
		Prompts: slices.Repeat([]string{text.Of("Keep going.")}, (len(s.puzzle().Solution)+1)/2),
		Success: text.Of("Solved! You are a coin ahead, and will win."),
		Wrong:   text.Of("After that move, pennies can force a win."),
	}
	c.Prompts[0] = text.Of("You play Dimes. Just one move wins.")
	if view.Over() {
		c.Success = text.Sentences(text.Of("Solved! You have won the game."), view.Status.WhyLost())
	}
	c.Success = text.Sentences(c.Success, widget.Only(s.helped, text.Of("This puzzle counts once you solve it without help.")))
	return c
}

// drawKinds narrows the puzzles to a theme or a grade, and a second tap widens them again.
func (s *Screen) drawKinds() app.UI {
	button := func(label string, kind filter) app.UI {
		solved, total := s.count(kind)
		b := &widget.Button{Label: label, Detail: text.Of("{solved} of {total}", text.Number(solved), text.Number(total)), Look: "shortcut", Current: kind == s.filter}
		if b.Current {
			kind = filter{}
		}
		b.Do = func() { s.narrow(kind) }
		return b
	}
	var themes, grades []app.UI
	for _, theme := range puzzles.Themes() {
		themes = append(themes, button(themeName(theme), filter{theme: theme}))
	}
	for grade := puzzles.Grade(1); grade <= puzzles.Hardest; grade++ {
		grades = append(grades, button(gradeName(grade), filter{grade: grade}))
	}
	solved, total := s.count(filter{})
	return app.Div().Class("card record puzzle-kinds").Body(
		chart.Figure(text.Of("Solved"), text.Of("{solved} of {total}", text.Number(solved), text.Number(total))), chart.Meter(solved, total),
		app.H2().Text(text.Of("Theme")), app.Div().Class("shortcuts").Body(themes...),
		app.H2().Text(text.Of("Difficulty")), app.Div().Class("shortcuts").Body(grades...),
		widget.Note(describeTheme(s.filter.theme)),
	)
}

func themeName(theme puzzles.Theme) string { return text.Capital(text.Prose(theme).String()) }

func gradeName(grade puzzles.Grade) string {
	return [...]string{text.Of("First steps"), text.Of("Improver"), text.Of("Club"), text.Of("Strong")}[grade-1]
}

func describeTheme(theme puzzles.Theme) string {
	return map[puzzles.Theme]string{
		"":                  text.Of("The puzzles start easy. The harder ones ask for more right choices in a row."),
		puzzles.WaitingMove: text.Of("Step a coin at the back, so that the other side has to come to you."),
		puzzles.Sacrifice:   text.Of("Give up a coin, to come out ahead."),
		puzzles.Showdown:    text.Of("Come down to one coin each. Whoever has to close the gap is jumped."),
		puzzles.DoubleJump:  text.Of("Take two coins or more in one move."),
	}[theme]
}
