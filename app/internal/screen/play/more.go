package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// moreSheet offers what is wanted too seldom for a place under the board.
func (s *Screen) moreSheet() widget.Sheet {
	return widget.Sheet{Title: text.Of("More"), Draw: s.drawMore}
}

func (s *Screen) drawMore() []app.UI {
	current, item := s.session(), s.env.Sheets.Item
	view, recent := current.Game.View(), current.Recent()
	kind, plies, shown := view.Kind, s.earlier.pliesShown(), s.earlier.board(view)
	resign := item(text.Of("Resign"), widget.ResignIcon, !view.Over(), s.earlier.inGame(current.Game.Resign))
	if loser := current.Game.Resigner(); !view.Opponent.IsElsewhere() && !view.Over() {
		resign.Detail = text.Of("For {loser}. The win goes to {winner}.", view.Status.Name(loser), view.Status.Name(loser.Opponent()))
	}
	return []app.UI{
		widget.Menu(
			widget.When(view.Clock.On(), item(text.Of("Pause the clock"), widget.PauseIcon, view.Clock.Running(), s.earlier.inGame(func() { current.Clock.Pause(true) }))),
			widget.When(kind.Shape() == game.Row, item(text.Of("See the game so far"), widget.ListIcon, true, s.env.Sheets.Opener(s.historySheet))),
			widget.When(kind.Shape() == game.Grid, item(text.Of("Flip board"), widget.FlipIcon, true, current.Flip)),
			widget.When(hasReview(kind), item(text.Of("Review this game"), widget.ReviewIcon, canReview(view), func() { s.review(current.Game) })),
			widget.When(kind.Supports(game.PDN), item(text.Of("Analyse this game"), widget.ExploreIcon, canUseEngine(view), func() { s.analyse(current.Game, plies) })),
			widget.When(kind.Supports(game.PDN), item(text.Of("Set up a position"), widget.EditIcon, canUseEngine(view), func() { s.env.EditPosition(shown) })),
			widget.When(kind.Supports(game.Draws), item(text.Of("Offer a draw"), widget.DrawIcon, view.CanOfferDraw, s.earlier.inGame(func() { s.offerDraw(current.Game) }))),
			resign,
			widget.When(kind.Supports(game.Solving), item(text.Of("The ladder"), widget.TrophyIcon, true, s.env.Sheets.Opener(s.line.ladderSheet))),
			widget.When(kind.Supports(game.Solving), item(text.Of("1-D puzzles"), widget.PuzzleIcon, true, s.env.GoTo(route.LinePuzzles))),
			widget.When(kind.Supports(game.Solving), item(text.Of("1-D findings"), widget.LearnIcon, true, s.env.GoTo(route.Claims))),
			item(text.Of("Games by link"), widget.ShareIcon, true, s.env.Sheets.Opener(s.chooser.linkGamesSheet)),
		),
		widget.When(len(recent) > 0, app.H3().Text(text.Of("Earlier games"))),
		widget.When(len(recent) > 0, app.Ul().Class("recent").Body(widget.Each(recent, s.drawRecent)...)),
	}
}

func (s *Screen) drawRecent(index int, g live.Saved) app.UI {
	current, move := s.session(), text.Number(len(g.Moves)/2+1)
	detail := text.Of("At move {move}", move)
	if g.Kind.Supports(game.ChosenStart) {
		detail = text.Of("At move {move} of {line}", move, text.Line(g.Setup))
	}
	label := text.Of("Resume {versus}", text.Versus(g.Opponent))
	if g.Opponent == game.Link {
		label = text.Of("Resume a game by link")
	}
	return app.Li().Body(
		&board.Diagram{State: g.BoardAfter(len(g.Moves)), Labels: game.NoLabels},
		&widget.Button{
			Label: label, Detail: detail, Look: "row",
			Do: s.env.Sheets.Closing(func() { current.Resume(index) }),
		},
	)
}

func (s *Screen) historySheet() widget.Sheet {
	return widget.Sheet{Title: text.Of("The game so far"), Draw: func() []app.UI {
		view := s.session().Game.View()
		return []app.UI{&board.Stack{History: view.History, Played: view.Played}}
	}}
}

// offerDraw asks the computer, or puts the question to a friend.
func (s *Screen) offerDraw(g *live.Game) {
	g.OfferDraw()
	view := g.View()
	if !view.DrawOffered {
		return
	}
	answer := func(accepted bool) {
		s.askingDraw = false
		g.AnswerDraw(accepted)
	}
	accept, decline := func() { answer(true) }, func() { answer(false) }
	s.askingDraw = true
	s.env.Sheets.Open(widget.Sheet{
		Title:     text.Of("{name} offers a draw", view.Status.Name(view.Status.Turn)),
		Dismissed: decline, Interrupted: decline,
		Draw: func() []app.UI {
			return []app.UI{
				widget.Paragraph(text.Of("{name}, do you agree?", view.Status.Name(view.Status.Turn.Opponent()))),
				widget.Answers(
					&widget.Button{Label: text.Of("Decline"), Look: "outlined", Do: s.env.Sheets.Closing(decline)},
					&widget.Button{Label: text.Of("Accept"), Look: "primary", Do: s.env.Sheets.Closing(accept)},
				),
			}
		},
	})
}
