package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// drawResult is the card that takes the place of the status when the game is over.
func (s *Screen) drawResult(view live.View) app.UI {
	result := view.Status.Result()
	class, icon, headline, why := "won", widget.TrophyIcon, view.Status.Winner(), view.Status.WhyLost()
	switch result {
	case board.Drawn:
		class, icon, headline, why = "drawn", widget.DrawIcon, text.Of("Evenly matched"), view.Status.String()
	case board.Lost:
		class, icon, headline, why = "lost", widget.CheckersIcon, text.Of("Good game"), view.Status.String()
	case board.Won:
	}
	return app.Div().Class("result", class).Role("group").Aria("label", text.Of("Result")).Body(
		app.Div().Role("status").Body(
			icon.Draw(),
			app.H2().Text(headline),
			widget.Paragraph(text.Sentences(why, describeMatchMe(view), view.PairLine(), widget.Only(view.Unsent(), text.Of("Send the link, to let your friend know.")),
				widget.Only(view.Unscored, text.Of("A set-up position is not scored.")))),
		),
		widget.Answers(s.resultActions(view, result)...),
	)
}

// resultActions stand in the same order after any game. The one that suits the result is the loudest.
func (s *Screen) resultActions(view live.View, result board.Result) []app.UI {
	current := s.session()
	rematch := &widget.Button{Label: text.Of("Rematch"), Look: "outlined", Do: current.Rematch}
	review := &widget.Button{Label: text.Of("Review"), Look: "outlined", Do: func() { s.review(current.Game) }}
	level, offered := levelToTry(view, result)
	next := &widget.Button{Label: text.Of("Try {level}", text.Opponent(level)), Look: "outlined", Do: func() { current.Challenge(level) }}
	if result == board.Lost {
		next.Label = text.Of("Try easier")
	}
	if above, exists := nextOnLadder(view); exists && result == board.Won {
		next.Label, next.Do, offered = text.Of("Next: {line}", game.Name(above.Start)), func() { current.PlayWinningSide(above, view.Opponent) }, true
	}
	switch {
	case view.Unsent():
		return s.linkActions(view)
	case view.Pair.Game == live.FirstGame:
		rematch.Label, rematch.Look, offered = text.Of("Second game"), "primary", false
	case result == board.Won && offered:
		next.Look = "primary"
	case result == board.Lost && canReview(view):
		review.Look = "primary"
	default:
		rematch.Look = "primary"
	}
	return append([]app.UI{rematch, widget.When(canReview(view), review), widget.When(offered, next)}, s.linkActions(view)...)
}

// levelToTry is the level below after a loss, and otherwise the one above.
func levelToTry(view live.View, result board.Result) (level game.Opponent, exists bool) {
	levels := view.Kind.Levels()
	played, step := slices.Index(levels, view.Opponent), 1
	if result == board.Lost {
		step = -1
	}
	if played < 0 || played+step < 0 || played+step >= len(levels) {
		return "", false
	}
	return levels[played+step], true
}

// describeMatchMe says where the result has moved Match me, if it was against that.
func describeMatchMe(view live.View) string {
	if view.Opponent == game.MatchMe && view.Handicap.Men > 0 {
		return text.Of("A handicap game does not move Match me.")
	}
	if view.MatchMeBefore == nil {
		return ""
	}
	from, to := view.MatchMeBefore.Rung(), view.MatchMeBefore.After(view.Result(view.Status.Ending)).Rung()
	switch {
	case to > from:
		return text.Of("Match me goes up to level {level}.", text.Number(to))
	case to < from:
		return text.Of("Match me eases to level {level}.", text.Number(to))
	}
	return text.Of("Match me stays at level {level}.", text.Number(to))
}

// drawConfetti falls once over the board. The style sheet scatters the pieces by their numbers.
func drawConfetti() app.UI {
	const pieces = 28
	var markup strings.Builder
	for i := range pieces {
		fmt.Fprintf(&markup, `<i style="--x:%d;--delay:%d"></i>`, i*37%100, i*13%pieces)
	}
	return app.Raw(`<div class="confetti" aria-hidden="true">` + markup.String() + `</div>`)
}
