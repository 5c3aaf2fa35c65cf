package play

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// moveList lists the moves in numbered pairs, the first side's on the left. A tap on one shows its position.
type moveList struct {
	app.Compo
	Played func() []game.Move
	Labels game.Labels
	// Shown is how many of the moves are on the board.
	Shown int
	Show  func(plies int)

	scrolledTo int
}

func (l *moveList) Render() app.UI {
	var cells []app.UI
	for i, move := range l.Played() {
		if int(move.Side) != len(cells)%2 {
			cells = append(cells, app.Span().Class("gap").Text("…"))
		}
		cell := app.Button().Type("button").TabIndex(-1).DataSet("plies", i+1).Text(text.Move(move, l.Labels))
		if i+1 == max(l.Shown, 1) {
			// Tab stops once in the list, and the arrow keys reach the rest.
			cell.TabIndex(0)
		}
		if i+1 == l.Shown {
			cell.Aria("current", "true")
		}
		cells = append(cells, cell)
	}
	var pairs []app.UI
	for pair := range slices.Chunk(cells, 2) {
		number := app.Span().Class("number").Text(text.Number(len(pairs)+1) + ".")
		pairs = append(pairs, app.Li().Body(append([]app.UI{number}, pair...)...))
	}
	return app.Section().Class("moves").Aria("label", text.Of("Moves")).OnClick(l.click).Body(app.Ol().Body(pairs...))
}

func (l *moveList) click(_ app.Context, e app.Event) {
	if plies, err := strconv.Atoi(e.Get("target").Get("dataset").Get("plies").String()); err == nil {
		l.Show(plies)
	}
}

// OnUpdate brings an earlier move into view. The style sheet keeps the latest there, which costs a move no layout.
func (l *moveList) OnUpdate(ctx app.Context) {
	earlier := 0
	if l.Shown < len(l.Played()) {
		earlier = max(l.Shown, 1)
	}
	if earlier == l.scrolledTo {
		return
	}
	l.scrolledTo = earlier
	ctx.Defer(func(app.Context) {
		if earlier == 0 {
			l.JSValue().Call("scrollTo", 0, 0)
		} else {
			l.JSValue().Call("querySelector", `[data-plies="`+strconv.Itoa(earlier)+`"]`).Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	})
}

// drawHistory is the moves, and what else there is to offer while they are few.
func (s *Screen) drawHistory(view live.View, labels game.Labels) app.UI {
	const fewPlies = 12
	current := s.session()
	offerResume := current.OffersResume()
	fresh := len(view.Played) == 0 && !offerResume && !view.Negotiated && !view.Over() && !view.Unsent() && view.Objection == nil
	tip := text.ByPieces(view.Kind, "Tap a piece, then a lit square.", "Tap a coin, then a lit square.")
	resume := &widget.Button{Label: text.Of("Resume previous game"), Icon: widget.ResumeIcon, Look: "chip resume", Do: func() { current.Resume(0) }}
	return app.Div().Class("history").Body(app.Div().Body(
		&moveList{Played: func() []game.Move { return view.Played }, Labels: labels, Shown: s.earlier.pliesShown(), Show: s.earlier.showAfter},
		widget.When(view.Terms() != "" && view.Begun, widget.Paragraph(view.Terms()).Class("opening")),
		widget.When(fresh, widget.Paragraph(tip).Class("tip")),
		widget.When(offerResume, resume),
		app.If(len(view.Played) < fewPlies && !view.Over() && !view.Clock.Running(), func() app.UI { return s.drawSuggestions(view) }),
	))
}
