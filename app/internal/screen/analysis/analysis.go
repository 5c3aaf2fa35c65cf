// Package analysis is the analysis board: a game from package notes, with the engine's lines and what the library
// knows of each position.
package analysis

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/notes"
	"doublecorner/app/internal/opening"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/draughts/pdn"
)

// Screen shows the game that was last analysed.
type Screen struct {
	screen.Base
	env       *screen.Env
	editor    *notes.Editor
	evaluator evaluator
	stats     positionStats
	book      bookMoves
	tab       tab
	// line is the line of the engine's that is being stepped through, if one is.
	line *openLine
	// start is where the tab's pane is scrolled to when it is next put on the page.
	start paneStart
	// stopListening is set from Enter until Leave.
	stopListening func()
}

// New returns the screen.
func New(env *screen.Env) screen.Screen {
	s := &Screen{env: env, editor: env.OpenNotes(), evaluator: evaluator{analyst: env.Computer}}
	s.editor.Shown = func() {
		s.closeLine()
		s.evaluator.forget()
		s.follow()
	}
	return s
}

// Enter puts the route's game on the board, if it has one.
func (s *Screen) Enter(to route.Route) (err error) {
	s.start = paneStart{Visit: s.start.Visit + 1}
	switch to := to.(type) {
	case route.AnalysePosition:
		s.editor.Open(route.AnalyseGame{Game: pdn.Game{Start: to.Position}})
		s.tab = movesTab
	case route.AnalyseGame:
		s.editor.Open(to)
		s.tab = movesTab
		if to.Notes != nil {
			s.env.Notices.News(text.Of("The findings are now in the game's notes."))
		}
		if to.ShowBook {
			s.tab = gamesTab
		}
	case bookmark:
		err = s.returnTo(to)
	}
	s.Refresh()
	s.stopListening = browser.Listen("visibilitychange", func(app.Value) { s.env.Dispatch(s.follow) })
	s.follow()
	return err
}

// Leave stops the engine and all that is being asked of the library.
func (s *Screen) Leave() {
	s.editor.CancelRefresh()
	s.stopListening()
	s.stopListening = nil
	s.follow()
}

// follow turns the book, the engine and the look-up to the position shown, or stops them while nobody can see it.
func (s *Screen) follow() {
	view, entered := s.editor.View(), s.stopListening != nil
	switch {
	case !entered:
		s.book.cancel()
	case s.book.asked != s.editor.Position():
		s.lookUpBook()
	}
	// The book may have to wait for the tables, and would then be behind the search.
	bookFirst := s.tab == gamesTab && s.book.request.Running()
	if entered && view.EngineOn && !bookFirst && !view.Status.Ending.Over() && !browser.Document().Get("hidden").Bool() {
		s.evaluator.start(view.Record)
	} else {
		s.evaluator.search.Cancel()
	}
	switch {
	case !entered || s.tab != gamesTab:
		s.stats.cancel()
	case s.stats.asked != s.editor.Position():
		s.lookUp(s.stats.pageOf(s.editor.Position()))
	}
}

func (s *Screen) kind() game.Kind { return game.KindOf(s.editor.Position().Rules()) }

// Refresh brings the game up to date with other tabs and with the library.
func (s *Screen) Refresh() {
	s.editor.Reload()
	s.editor.Refresh()
}

// stepper is what the board and the buttons under it act on.
type stepper interface {
	board.Input
	First()
	Back()
	Forward()
	Last()
}

// stepper is the open line, or else the game.
func (s *Screen) stepper() stepper {
	if s.line != nil {
		return s.line.preview
	}
	return s.editor
}

// Keys steps through the game or the open line.
func (s *Screen) Keys() map[string]func() {
	e, steps := s.editor, s.stepper()
	switchBy := func(by int) func() {
		return func() {
			if s.line == nil {
				e.Switch(by)
			}
		}
	}
	return map[string]func(){
		"ArrowLeft": steps.Back, "ArrowRight": steps.Forward, "Home": steps.First, "End": steps.Last,
		"ArrowUp": switchBy(-1), "ArrowDown": switchBy(+1), "Escape": s.InnerBack(),
	}
}

// view is the editor's, with the engine's best move pointed out.
func (s *Screen) view() notes.View {
	view := s.editor.View()
	if lines := s.evaluator.evaluation.Lines; len(lines) > 0 {
		view.Board.PointOut(lines[0].Moves[0].Path)
	}
	return view
}

// Draw shows the board. The game's panel stays in the page under an open line, and so keeps its scroll.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	view := s.view()
	shown, lines, line := view, s.evaluator.evaluation.Lines, widget.Nothing()
	action := &widget.Button{Label: text.Of("Comment"), Icon: widget.CommentIcon, Do: s.env.Sheets.Opener(s.commentSheet)}
	if s.line != nil {
		shown, lines, frame.Back = s.line.preview.View(), []computer.Line{s.line.Line}, s.closeLine
		line = s.drawOpenLine(shown)
		action = &widget.Button{Label: text.In("add these moves", "Play"), Icon: widget.CheckIcon, Look: "primary", Disabled: shown.AtStart, Do: s.closing(s.line.preview.Play)}
	}
	return frame.Board(widget.BoardLayout{
		Class:    "analysis " + board.KindClass(s.kind()),
		Title:    title(view.Heading),
		Tools:    s.drawTools(view),
		Board:    app.Div().Body(s.env.LiveBoard(shown.Board, s.env.Labels(), s.stepper()), drawBar(lines)),
		Panel:    []app.UI{s.drawPanel(view), line},
		Controls: append(drawSteps(s.stepper(), shown), action),
	})
}

func (s *Screen) drawTools(view notes.View) []app.UI {
	review := func() { s.env.Go(s.editor.Review()) }
	openMenu := func() {
		s.closeLine() // The menu is about the game's position, which an open line hides.
		s.env.Sheets.Open(s.menuSheet())
	}
	return []app.UI{
		widget.When(s.kind().Supports(game.Coaching), &widget.Button{Label: text.Of("Review"), Look: "chip", Disabled: view.AtStart && view.AtEnd, Do: review}),
		widget.IconButton(text.Of("Flip board"), widget.FlipIcon, func() { s.editor.Face(view.Board.Near.Opponent()) }),
		widget.IconButton(text.Of("More"), widget.MoreIcon, openMenu),
	}
}

func drawSteps(steps stepper, view notes.View) []app.UI {
	return []app.UI{
		&widget.Button{Label: text.Of("First"), Icon: widget.FirstIcon, Disabled: view.AtStart, Do: steps.First},
		&widget.Button{Label: text.Of("Previous"), Icon: widget.BackIcon, Disabled: view.AtStart, Do: steps.Back},
		&widget.Button{Label: text.Of("Next"), Icon: widget.NextIcon, Disabled: view.AtEnd, Do: steps.Forward},
		&widget.Button{Label: text.Of("Last"), Icon: widget.LastIcon, Disabled: view.AtEnd, Do: steps.Last},
	}
}

func title(heading gameinfo.Heading) string { return text.TitleOr(heading, text.Of("Analysis")) }

// caption is empty for a game with no result, date or event.
func caption(heading gameinfo.Heading, named opening.Opening) string {
	d, name := text.Details(heading), text.Opening(named)
	if d.Date == "" && d.Event == "" && cmp.Or(d.Result, game.Unfinished) == game.Unfinished {
		return name
	}
	return text.Facts(text.Caption(heading), widget.Only(name != d.Event, name))
}
