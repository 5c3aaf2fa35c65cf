package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// linkActions are the buttons of a game by link: to answer an offer, and to send the link or send it again.
func (s *Screen) linkActions(view live.View) (actions []app.UI) {
	current := s.session()
	send := &widget.Button{Label: text.Of("Send move"), Action: "send-move", Icon: widget.ShareIcon, Look: "chip primary", Taps: widget.OneTap, Do: func() {
		message := current.State().Current.NextMessage()
		s.env.Share.Send(route.Message{Message: message}.Fragment(), func() { current.NoteSent(message) })
	}}
	switch waiting := view.Status.Turn != view.Player; {
	case view.Opponent != game.Link:
		return nil
	case view.Exchange.Offered && !view.Over():
		return []app.UI{app.Span().Class("offer").Body(
			&widget.Button{Label: text.Of("Accept"), Look: "chip primary", Taps: widget.OneTap, Do: func() { current.Game.AnswerDraw(true) }},
			&widget.Button{Label: text.Of("Decline"), Look: "chip", Taps: widget.OneTap, Do: func() { current.Game.AnswerDraw(false) }},
		)}
	case view.Unsent():
	case waiting && !view.Over(), view.Over() && view.Exchange.Begun && view.EndedByPlayer():
		send.Look = "chip"
	default:
		return nil
	}
	return []app.UI{send}
}
