package play

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/solved"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

func (v *lineView) ladderSheet() widget.Sheet {
	return widget.Sheet{Title: text.Of("The ladder"), Draw: func() []app.UI {
		return []app.UI{
			widget.Paragraph(text.Of("2-1-2 is two dimes, a gap of one, and two pennies. Each game is longer than the last, and you play the side that can win. Beat Hard to earn its cup.")),
			v.drawLadder(v.session().Game.View()),
		}
	}}
}

// drawLadder has a button for each setup, which says how the player has done there.
func (v *lineView) drawLadder(view live.View) app.UI {
	current := v.session()
	beaten := current.State().Beaten
	return app.Div().Class("ladder").Role("group").Aria("label", text.Of("The ladder")).Body(widget.Each(solved.Ladder(view.Setup), func(_ int, setup game.Setup) app.UI {
		winner := game.LineSide(solved.Value(setup).Winner)
		step := &widget.Button{
			Label: game.Name(setup.Start), Detail: text.Of("As {side}", text.Side(setup.Kind, winner)),
			Look: "shortcut", Current: setup == view.Setup && view.Opponent.IsComputer() && view.Player == winner,
			Do: v.env.Sheets.Closing(func() { current.PlayWinningSide(setup, view.Opponent) }),
		}
		if level := beaten.At(setup); level != "" {
			step.Detail, step.Icon = text.Of("Won vs {level}", text.Opponent(level)), widget.TrophyIcon
			if level != game.Hard {
				step.Icon, step.Look = widget.CheckIcon, step.Look+" passed"
			}
		}
		return step
	})...)
}

// nextOnLadder is the setup above that of a game, if the game is one of the ladder's against the computer.
func nextOnLadder(view live.View) (above game.Setup, exists bool) {
	if !view.Kind.Supports(game.Solving) || !view.Opponent.IsComputer() || !view.Counts() {
		return above, false
	}
	ladder := solved.Ladder(view.Setup)
	place := slices.Index(ladder, view.Setup)
	if place < 0 || place+1 == len(ladder) {
		return above, false
	}
	return ladder[place+1], true
}
