package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Draw shows the game.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	current := s.session()
	view := current.Game.View()
	if s.env.Prerendering {
		view = whileLoading(view)
	}
	labels, shown, friends := view.Kind.Labels(s.env.Labels()), s.earlier.board(view), !view.Opponent.IsElsewhere()
	justWon := view.Over() && view.Status.Result() == board.Won && s.stage() != s.entered
	return app.Main().Class("game", board.KindClass(view.Kind), "phase-"+string(view.Board.Phase),
		widget.Only(friends, "friends"),
		widget.Only(friends && current.Choices().FaceToFace, "face-to-face"), "near-"+board.SideClass(shown.Near),
		widget.Only(s.earlier.lookingBack(), "looking-back"),
	).Body(
		s.drawBar(view),
		app.If(view.Kind.Supports(game.ChosenStart), func() app.UI { return s.drawSetupBar(view) }),
		s.drawPlayerBar(view, shown.Pieces, shown.Near.Opponent()).Class("far"),
		s.drawBoard(view, shown, labels),
		s.drawPlayerBar(view, shown.Pieces, shown.Near).Class("near"),
		s.drawStatus(view, labels),
		s.drawHistory(view, labels),
		frame.Notices,
		s.drawControls(view),
		app.Div().Class("overlays").Body(app.If(justWon, drawConfetti), s.env.DownloadProgress()),
	)
}

// whileLoading is the view as the page shows it before the program runs, when nothing can be done yet.
func whileLoading(view live.View) live.View {
	view.Board.Phase, view.Board.Marks, view.CanHint = board.Loading, nil, false
	return view
}

func hasReview(kind game.Kind) bool { return kind.Supports(game.Coaching | game.Solving) }

func canReview(view live.View) bool {
	return hasReview(view.Kind) && len(view.Played) > 0 && canUseEngine(view)
}

// canUseEngine is false while a friend who cannot see the screen is playing.
func canUseEngine(view live.View) bool { return view.Opponent != game.Link || view.Closed() }

func (s *Screen) drawBoard(view live.View, shown board.State, labels game.Labels) app.UI {
	liveBoard := &board.Live{State: shown, Labels: labels, Input: boardInput{s.session().Game, &s.earlier}, Moved: s.moved}
	if view.Kind.Shape() == game.Row {
		return s.line.draw(view, s.earlier.pliesShown(), liveBoard)
	}
	return app.Div().Class("board-cell").Body(liveBoard)
}

// drawStatus keeps one element in the page, so that a screen reader hears of each change, and of the result.
func (s *Screen) drawStatus(view live.View, labels game.Labels) app.UI {
	current := s.session()
	switch {
	case view.Board.Phase == board.Over:
		return s.drawResult(view)
	case s.earlier.lookingBack():
		return s.earlier.drawSteps(view)
	}
	resume := &widget.Button{Label: text.Of("Resume"), Icon: widget.PlayIcon, Look: "chip primary", Do: func() { current.Clock.Pause(false) }}
	return screen.Status(view, labels, current.Game.Stop, append(s.linkActions(view), widget.When(view.Clock.Paused, resume))...)
}

func (s *Screen) drawControls(view live.View) app.UI {
	g, loading := s.session().Game, view.Board.Phase == board.Loading
	if view.Objection != nil {
		return app.Div().Class("controls").Body(
			&widget.Button{Label: text.Of("Take it back"), Icon: widget.UndoIcon, Look: "primary", Taps: widget.OneTap, Do: s.earlier.inGame(g.TakeBack)},
			&widget.Button{Label: text.Of("Play it anyway"), Icon: widget.PlayIcon, Do: s.earlier.inGame(g.PlayAnyway)},
		)
	}
	return app.Div().Class("controls").Body(
		&widget.Button{Label: text.Of("New game"), Action: "new-game", Icon: widget.NewIcon, Disabled: loading, Do: s.earlier.inGame(s.session().NewGame)},
		widget.When(view.OffersHints(), &widget.Button{Label: text.Of("Hint"), Action: "hint", Icon: widget.HintIcon, Disabled: !view.CanHint, Do: s.earlier.inGame(g.Hint)}),
		&widget.Button{Label: text.Of("Undo"), Action: "undo", Icon: widget.UndoIcon, Disabled: !view.CanUndo, Do: s.earlier.inGame(g.Undo)},
		&widget.Button{Label: text.Of("More"), Icon: widget.MoreIcon, Disabled: loading, Do: s.env.Sheets.Opener(s.moreSheet)},
	)
}
