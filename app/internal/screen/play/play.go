// Package play is the game screen. Its controller is the current [session.Session].
package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/session"
	"doublecorner/app/internal/text"
	"doublecorner/engine/draughts/pdn"
)

// Screen shows the game in progress.
type Screen struct {
	screen.Base
	services
	chooser  gameChooser
	settings settingsView
	line     lineView
	earlier  earlierPosition
	// askingDraw is set while the open sheet puts an offer of a draw to a friend.
	askingDraw bool
	// heard is the last stage of a game that had its sound, and entered the one at which the screen was entered.
	heard, entered stage
	stopListening  func()
}

// services is what every part of the screen works with.
type services struct{ env *screen.Env }

// session is the current one. An action must hold the session that it was drawn for, and not ask again: its tap may
// come after a link or another tap has changed the game.
func (s services) session() *session.Session { return s.env.Sessions.Current() }

// stage tells one moment of one game from every other.
type stage struct {
	seed  computer.Seed
	plies int
	over  bool
}

// New returns the screen.
func New(env *screen.Env) screen.Screen {
	shared := services{env}
	s := &Screen{services: shared, settings: settingsView{shared}, line: lineView{services: shared}, earlier: earlierPosition{services: shared}}
	s.chooser = gameChooser{shared, s.switchGame}
	return s
}

// Enter starts the game that the route describes, if it describes one, and lets the computer play and the clock run.
func (s *Screen) Enter(to route.Route) (err error) {
	switch to := to.(type) {
	case route.Game:
		s.env.Sessions.Show(s.env.Settings.Get().KindIn(to.Kind))
	case route.Versus:
		s.env.Sessions.Show(to.Kind)
		s.session().ChallengeEven(to.Opponent)
	case route.PlayBallot:
		s.env.Sessions.Show(game.Checkers)
		s.session().PlayBallot(to.Ballot)
	case route.NewGame:
		err = s.env.Sessions.Follow(to)
	case route.Message:
		if refusal := s.env.Sessions.Receive(to.Message); refusal != nil {
			s.env.Notices.PassingProblem(text.Of("That link changes nothing: {cause}.", text.Cause(refusal)))
		}
	case route.NewLine:
		s.env.Sessions.Show(to.Kind)
		err = s.session().SetUp(to.Setup)
	case route.PlayOn:
		s.env.Sessions.Show(to.Kind)
		s.session().PlayOn(to.Record)
	}
	s.heard, s.entered = s.stage(), s.stage()
	s.stopListening = browser.Listen("visibilitychange", func(app.Value) {
		// A page that is being closed or reloaded draws no more, so the clock is saved at once.
		s.followVisibility()
		s.env.Dispatch(func() {})
	})
	s.Refresh()
	return err
}

// Leave stops the computer and the clock.
func (s *Screen) Leave() {
	s.stopListening()
	s.session().Game.Pause()
	s.session().Clock.SetInView(false)
}

// Bookmark names the kind of game.
func (s *Screen) Bookmark() route.Route { return route.Game{Kind: s.env.Settings.Get().Game} }

// Keys steps through the game.
func (s *Screen) Keys() map[string]func() {
	return map[string]func(){"ArrowLeft": s.earlier.stepper(-1), "ArrowRight": s.earlier.stepper(+1)}
}

// InnerBack returns from an earlier position.
func (s *Screen) InnerBack() func() {
	if s.earlier.lookingBack() {
		return s.earlier.backToGame
	}
	return nil
}

// Refresh starts the computer in whichever game is now the current one, and withdraws an offer of a draw that was
// made in another position.
func (s *Screen) Refresh() {
	g := s.session().Game
	if s.askingDraw && !g.View().DrawOffered {
		s.env.Sheets.Dismiss()
	}
	g.Continue()
	s.followVisibility()
}

// switchGame puts another session's game on the board, without a sound.
func (s *Screen) switchGame(show func()) {
	s.session().Clock.SetInView(false)
	show()
	s.heard, s.entered = s.stage(), s.stage()
	s.Refresh()
}

func (s *Screen) followVisibility() {
	s.session().Clock.SetInView(!browser.Document().Get("hidden").Bool())
}

func (s *Screen) stage() stage {
	current := s.session()
	g := current.State().Current
	return stage{g.Seed, len(g.Moves), current.Game.Over()}
}

// moved keeps quiet when the board only returns from an earlier position.
func (s *Screen) moved(state board.State) {
	if now := s.stage(); now != s.heard && !s.earlier.lookingBack() {
		s.heard = now
		s.env.Moved(state)
	}
}

func (s *Screen) review(g *live.Game) {
	view := g.View()
	switch {
	case !view.Kind.Supports(game.Solving):
		s.env.Go(route.Review{Game: g.PDN(), ID: view.ID, Lineup: new(view.Lineup())})
	case view.Opponent.IsElsewhere():
		s.env.Go(route.LineReview{Record: view.With(), Player: &view.Player, From: view.Given})
	default:
		s.env.Go(route.LineReview{Record: view.With(), From: view.Given})
	}
}

// analyse opens a game after some of its moves. Its notes follow from the library.
func (s *Screen) analyse(g *live.Game, plies int) {
	view, record := g.View(), g.PDN()
	to := route.AnalyseGame{ID: view.ID, Lineup: new(view.Lineup()), Game: record}
	if view.ID == "" {
		to = route.AnalyseGame{Game: pdn.Game{Start: record.Start}}
	}
	to.At = &route.Viewpoint{Moves: record.Moves()[:min(plies, len(record.Plies))], Near: view.Board.Near}
	s.env.Go(to)
}
