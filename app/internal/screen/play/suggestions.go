package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// drawSuggestions offers at most two things to do besides this game.
func (s *Screen) drawSuggestions(view live.View) app.UI {
	suggest := func(label, detail string, icon widget.Icon, do func()) app.UI {
		return &widget.Button{Label: label, Detail: detail, Icon: icon, Look: "row", Disabled: s.env.Prerendering, Do: do}
	}
	coached, newcomer := view.Kind.Supports(game.Coaching), len(s.session().State().Scores) == 0 && view.Ballot == 0
	first := suggest(text.Of("Your progress"), text.Of("Results, rating and streak"), widget.ProgressIcon, s.env.GoTo(route.Progress))
	second := widget.When(coached, suggest(text.Of("Today's puzzle"), text.Of("Find the move that wins"), widget.PuzzleIcon, s.env.GoTo(route.Daily)))
	switch {
	case newcomer && coached:
		first = suggest(text.Of("New here?"), text.Of("Learn to play, move by move"), widget.HelpIcon, s.env.GoTo(route.Learn))
		if local := text.LocalRules(); local != view.Kind.Rules() {
			first, second = suggest(text.Rules(local), text.Of("Play by these rules instead"), widget.CheckersIcon, func() { s.chooser.chooseRules(local) }), first
		}
	case newcomer:
		first = suggest(text.Of("New here?"), text.Of("The rules, in two minutes"), widget.HelpIcon, s.env.GoTo(route.HowTo))
	}
	return app.Div().Class("suggestions").Body(first, second)
}
