package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/coach"
)

func (p *Page) describeOpponent(opponent play.Opponent) string {
	return map[play.Opponent]string{
		play.Easy:    "Makes a beginner's mistakes.",
		play.Medium:  "Solid, and sees short combinations.",
		play.Hard:    "The full engine.",
		play.Matched: fmt.Sprintf("Follows your results. Now at level %d of %d.", p.services.Club.Rung(), coach.Top),
		play.Friend:  "Take turns on this screen.",
	}[opponent]
}

// matchName is "vs Easy" or "2 Players".
func matchName(opponent play.Opponent) string {
	return only(opponent.IsComputer(), "vs ") + opponent.Name()
}

// drawMatchBar names the opponent, which a tap changes, and gives the score against it.
func (p *Page) drawMatchBar(view play.View) app.UI {
	opponent := view.Match.Opponent
	return app.Div().Class("match").Body(
		&button{Label: matchName(opponent), Icon: downIcon, Look: "chip menu", Do: p.opener(opponentsSheet)},
		drawScore(view.Match.Kind, opponent, view.Scores[opponent]),
	)
}

func drawScore(kind game.Kind, opponent play.Opponent, score play.Score) app.UI {
	count := func(name string, n uint) app.UI {
		return app.Span().Body(app.Text(name+" "), app.B().Text(fmt.Sprint(n)))
	}
	columns := [3]string{"Won", "Lost", "Drawn"}
	if !opponent.IsComputer() {
		sides := kind.Words().Sides
		columns = [3]string{sides[game.First], sides[game.Second], "Draws"}
	}
	return app.Div().Class("score").Role("group").Aria("label", "Score "+matchName(opponent)).Body(
		count(columns[0], score.Wins), count(columns[1], score.Losses),
		when(kind != game.Line, count(columns[2], score.Draws)),
	)
}

func (p *Page) drawOpponents() []app.UI {
	view := p.table().View()
	var computers, friends []app.UI
	for _, opponent := range play.Opponents(view.Match.Kind) {
		row := app.Li().Body(
			&button{
				Label: opponent.Name(), Detail: p.describeOpponent(opponent), Look: "row", Current: opponent == view.Match.Opponent,
				Do: p.closing(func() { p.table().SetOpponent(opponent) }),
			},
			drawScore(view.Match.Kind, opponent, view.Scores[opponent]),
		)
		if opponent.IsComputer() {
			computers = append(computers, row)
		} else {
			friends = append(friends, row)
		}
	}
	return []app.UI{
		app.H3().Text("vs Computer"), app.Ul().Class("opponents").Body(computers...),
		app.H3().Text("With a friend"), app.Ul().Class("opponents").Body(friends...),
		when(view.CanUndo && !view.Ending.Over(),
			app.P().Class("note").Text("A new opponent starts a new game. You can come back to this one.")),
	}
}
