package play

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// lineView is what stands round the board in one-dimensional checkers.
type lineView struct {
	services
	// demonstrations counts the times that the introduction's has been asked for again.
	demonstrations int
}

// draw puts a line under the positions that led to it, as the last row of a stack. An introduction has the room
// that the stack leaves.
func (v *lineView) draw(view live.View, plies int, liveBoard app.UI) app.UI {
	role := widget.Only(view.Opponent.IsElsewhere(), text.Of("You play {side}", text.Side(view.Kind, view.Player)))
	return app.Div().Class("line-view").Body(
		app.Div().Class("above-line").Body(
			v.drawIntroduction(view),
			widget.When(plies > 0, &board.Stack{History: view.History[:plies], Played: view.Played}),
		),
		liveBoard,
		widget.Note(text.Facts(role, text.Jumps(view.Setup))),
	)
}

// drawIntroduction gives the goal and, until the player has moved, the ways on.
func (v *lineView) drawIntroduction(view live.View) app.UI {
	goal := text.Of("Take all the other side's coins")
	if view.Opponent.IsElsewhere() {
		goal = [...]string{game.First: text.Of("Take all the pennies"), game.Second: text.Of("Take all the dimes")}[view.Player]
	}
	return app.Div().Class("introduction").Body(app.Div().Body(
		app.Div().Class("card goal").Body(
			app.H2().Text(goal),
			app.Div().Class("demonstration").Body(
				&widget.Keyed{Key: strconv.Itoa(v.demonstrations), Draw: drawDemonstration},
				widget.IconButton(text.Of("Show it again"), widget.ResumeIcon, func() { v.demonstrations++ }),
			),
			widget.Paragraph(text.Of("Coins only step forward. Jump an enemy to take it. A side that cannot move loses.")),
		),
		app.If(!view.Begun, func() app.UI {
			return app.Div().Class("first-ladder").Body(widget.Note(text.Of("The ladder: you play the side that can win.")), v.drawLadder(view))
		}),
		widget.When(!view.Begun, app.Div().Class("shortcuts").Body(
			&widget.Button{Label: text.Of("Ladder"), Icon: widget.TrophyIcon, Look: "shortcut to-ladder", Do: v.env.Sheets.Opener(v.ladderSheet)},
			v.env.Shortcut(text.Of("1-D puzzles"), "", widget.PuzzleIcon, route.LinePuzzles),
			v.env.Shortcut(text.Of("Findings"), "", widget.LearnIcon, route.Claims),
		)),
	))
}

// drawDemonstration is a showdown, which the style sheet plays: a step by each side, and a jump.
func drawDemonstration() app.UI {
	const start = "D__P_"
	return &board.Diagram{State: board.State{Kind: game.Line, Size: len(start), Pieces: game.CoinsIn(start)}, Labels: game.NoLabels}
}
