package play

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// drawPlayerBar says who plays a side, whether it is their turn, what they have captured, and their time.
func (s *Screen) drawPlayerBar(view live.View, pieces []game.Piece, side game.Side) app.HTMLDiv {
	var captured []app.UI
	for _, piece := range pieces {
		if piece.Captured && piece.Side != side {
			captured = append(captured, board.Token(piece.Side))
		}
	}
	toMove, count := side == view.Status.Turn && !view.Over(), text.Number(len(captured))
	return app.Div().Class("player-bar", widget.Only(toMove, "to-move")).Body(
		board.Token(side),
		app.B().Text(playerName(view, side)),
		app.Span().Class("role").Text(role(view, side, toMove)),
		app.Span().Class("captured").Body(widget.When(len(captured) > 0,
			app.Span().Role("img").Aria("label", text.Of("{count} captured", count)).Body(append(captured, app.B().Text(count))...))),
		app.If(view.Clock.On(), func() app.UI {
			return &clockFace{
				Label: text.Of("Time left for {name}", view.Status.Name(side)), Left: view.Clock.Remaining(side, time.Now()),
				Running: view.Clock.Running() && toMove, Tick: s.session().Clock.Check,
			}
		}),
	)
}

func playerName(view live.View, side game.Side) string {
	if view.Lineup().IsPerson(side) || !view.Opponent.IsComputer() {
		return text.Player(view.Kind, view.Lineup(), side)
	}
	return text.Of("Computer")
}

// role tells a friend what to do, since the status line may be upside down for them.
func role(view live.View, side game.Side, toMove bool) string {
	handicap := ""
	if view.Handicap.Men > 0 && view.Handicap.Side(view.Own()) == side {
		handicap = text.Plural(view.Handicap.Men, "gives {n} man", "gives {n} men")
	}
	switch {
	case view.Opponent.IsElsewhere() && side != view.Player && view.Rung > 0:
		return text.Facts(text.Of("{side}, level {level}", text.Side(view.Kind, side), text.Number(view.Rung)), handicap)
	case view.Opponent.IsElsewhere():
		return text.Facts(text.Side(view.Kind, side), handicap)
	case toMove && (view.Status.Need == board.NeedJump || view.Status.Need == board.NeedNextHop):
		return text.Of("must jump")
	case toMove:
		return text.Of("to move")
	}
	return handicap
}

// clockFace shows a side's time. While that runs, it has the page drawn as each second passes.
type clockFace struct {
	app.Compo
	Label   string
	Left    time.Duration
	Running bool
	Tick    func()

	waiting bool
}

func (c *clockFace) Render() app.UI {
	const low = 20 * time.Second
	return app.Span().Class("clock", widget.Only(c.Left <= low, "low")).Role("timer").Aria("label", c.Label).Text(text.Clock(c.Left))
}

func (c *clockFace) OnMount(ctx app.Context) { c.OnUpdate(ctx) }

func (c *clockFace) OnUpdate(ctx app.Context) {
	if !c.Running || c.waiting {
		return
	}
	c.waiting = true
	ctx.After(c.Left%time.Second+time.Millisecond, func(app.Context) {
		c.waiting = false
		c.Tick()
	})
}
