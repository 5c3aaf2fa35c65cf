package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// stack draws a game on the line as one row for each move, the first at the top.
type stack struct {
	app.Compo
	// Course holds the first position, and the one after each of Played that is to be shown.
	Course []string
	Played []game.Move
}

func (s *stack) Render() app.UI {
	return app.Div().Class("stack line").Role("group").Aria("label", "The game so far").TabIndex(0).
		Attr("style", fmt.Sprintf("--size:%d;--plies:%d", len(s.Course[0]), len(s.Course))).
		Body(app.Ol().Body(each(s.Course, s.drawRow)...))
}

// drawRow is one picture rather than an element for each coin, of which a long game has many thousands.
func (s *stack) drawRow(ply int, picture string) app.UI {
	label, moved := "Start", game.Square(0)
	if ply > 0 {
		move := s.Played[ply-1]
		label, moved = string(move.Notation), move.Path[len(move.Path)-1]
	}
	var sides [2]strings.Builder
	for _, coin := range play.Coins(picture) {
		fmt.Fprintf(&sides[coin.Side], "M%d 0h0", coin.Square)
	}
	return app.Li().Aria("label", label+": "+picture).Body(app.Raw(fmt.Sprintf(
		`<svg viewBox=".5 -.5 %d 1" preserveAspectRatio="none" aria-hidden="true">`+
			`<path class="moved" d="M%d-.5h.5v1h-1v-1z"/><path class="rims" d="%[3]s%[4]s"/>`+
			`<path class="first" d="%[3]s"/><path class="second" d="%[4]s"/></svg>`,
		len(picture), moved, sides[game.First].String(), sides[game.Second].String())))
}

// drawLane puts the live line under the positions that led to it, as the last row of the stack.
func drawLane(view play.View, live app.UI) app.UI {
	past := view.Course[:len(view.Played)]
	if len(past) == 0 {
		return app.Div().Class("lane").Body(app.P().Class("note").Text(only(!view.OfferResume, "Dimes travel right, pennies left. Each move adds a row here.")), live)
	}
	return app.Div().Class("lane").Body(&stack{Course: past, Played: view.Played}, live)
}

func (p *Page) drawCourse() []app.UI {
	view := p.table().View()
	return []app.UI{&stack{Course: view.Course, Played: view.Played}}
}
