package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/draughts"
)

// rulesSheet chooses the rules by name or by questions. Each rule set keeps its own game and scores.
func (s gameChooser) rulesSheet() widget.Sheet {
	return widget.Sheet{Title: text.Of("Which rules?"), Tall: true, Draw: func() []app.UI {
		rules := s.env.Settings.Get().Rules
		ask := func(question, yes string, house draughts.Rules) app.UI {
			return &widget.Toggle{Label: question, Detail: yes, On: rules.Has(house), Set: func(on bool) { s.chooseRules(answered(rules, house, on)) }}
		}
		return []app.UI{
			app.Div().Class("scroller").Body(
				app.H3().Text(text.Of("House rules for American checkers")),
				app.Div().Class("group").Body(
					ask(text.Of("May you refuse a jump?"), text.Of("If not, you must jump when you can."), draughts.Optional),
					ask(text.Of("Do kings fly?"), text.Of("Any distance along a diagonal."), draughts.Flying),
					ask(text.Of("Can men jump backward?"), text.Of("They still step only forward."), draughts.Backward),
					ask(text.Of("Do you play giveaway?"), text.Of("The aim is to lose every piece."), draughts.Giveaway),
				),
				app.H3().Text(text.Of("Or a game by name")),
				widget.Menu(widget.Each(game.NationalRules(), func(_ int, named draughts.Rules) app.UI {
					return &widget.Button{Label: text.Rules(named), Detail: describeRules(named), Look: "row named-rules", Current: named == rules, Do: func() { s.chooseRules(named) }}
				})...),
				widget.Note(text.Of("Each keeps its own game and scores. The coach, puzzles and lessons are for American checkers.")),
			),
			widget.Answers(
				&widget.Button{Label: text.Of("How to play"), Look: "outlined", Do: s.env.Sheets.Closing(s.env.GoTo(route.HowTo))},
				&widget.Button{Label: text.Of("Play"), Look: "primary", Do: s.env.Sheets.Close},
			),
		}
	}}
}

// answered is the house rules that agree with some others, but for one answer.
func answered(rules, question draughts.Rules, yes bool) (house draughts.Rules) {
	for _, each := range game.HouseSwitches() {
		if each == question && yes || each != question && rules.Has(each) {
			house |= each
		}
	}
	return house
}

func (s gameChooser) chooseRules(rules draughts.Rules) {
	s.switchGame(func() { s.env.Sessions.ChooseRules(rules) })
}

func describeRules(rules draughts.Rules) string {
	return map[draughts.Rules]string{
		draughts.American:  text.Of("Also called English draughts. Kings step one square."),
		draughts.Pool:      text.Of("Kings fly, and men jump backward."),
		draughts.Russian:   text.Of("Kings fly, men jump backward and are crowned in mid-jump."),
		draughts.Brazilian: text.Of("Kings fly, men jump backward, and you must take the most."),
		draughts.Spanish:   text.Of("Kings fly, and you must take the most."),
		draughts.Italian:   text.Of("A man cannot take a king, and you must take the most."),
	}[rules]
}
