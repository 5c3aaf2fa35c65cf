package ui

import (
	"fmt"
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// maxIndent keeps deep variations on a narrow screen.
const maxIndent = 5

// gameText is a game as a book prints it, with comments and variations. A tap on a move goes to it.
type gameText struct {
	app.Compo
	// Caption gives the result, the date and the event.
	Caption string
	Text    []analysis.Paragraph
	Labels  play.Labels
	GoTo    func(analysis.Word)

	// current is the element that was last brought into view.
	current app.Value
}

func (g *gameText) Render() app.UI {
	return app.Section().Class("text").Aria("label", "Moves").TabIndex(0).Body(slices.Concat(
		[]app.UI{app.P().Class("caption").Text(g.Caption)},
		each(g.Text, func(_ int, paragraph analysis.Paragraph) app.UI {
			return app.P().Class(only(paragraph.Depth > 0, "variation")).
				Attr("style", fmt.Sprintf("--depth:%d", min(paragraph.Depth, maxIndent))).
				Body(each(paragraph.Words, g.drawWord)...)
		}),
		[]app.UI{when(len(g.Text) == 0, app.P().Class("note").Text("Move for both sides. Go back and try another move, and it is kept as a variation."))},
	)...)
}

func (g *gameText) drawWord(_ int, word analysis.Word) app.UI {
	if word.Comment != "" {
		return app.Span().Class("comment").Text(word.Comment)
	}
	label := word.Number + only(word.Number != "", " ") + writeMove(game.Checkers, word.Move, g.Labels) + analysis.WriteMark(word.Mark)
	return &button{Label: label, Current: word.Current, Do: func() { g.GoTo(word) }}
}

func (g *gameText) OnMount(ctx app.Context) { g.OnUpdate(ctx) }

// OnUpdate keeps the current move in view, but leaves the reader free to scroll while it stays the same.
func (g *gameText) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		current := g.JSValue().Call("querySelector", "[aria-current]")
		if g.current != nil && current.Equal(g.current) {
			return
		}
		if g.current = current; current.Truthy() {
			current.Call("scrollIntoView", map[string]any{"block": "nearest"})
		} else {
			g.JSValue().Set("scrollTop", 0)
		}
	})
}
