package analysis

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/notes"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// maxIndent keeps deep variations on a narrow screen.
const maxIndent = 5

// gameText is a game as a book prints it, with comments and variations. A tap on a move goes to it.
//
// A page of it is one piece of markup, which a step leaves alone but for the mark on the current move. As components,
// its words would all be compared at every step.
type gameText struct {
	app.Compo
	// Label names the text for a screen reader.
	Label string
	// Caption gives the result, the date and the event.
	Caption string
	// Text is a function because go-app compares fields deeply, and would overflow the stack in a long game's tree.
	Text   func() notes.Text
	Labels game.Labels
	GoTo   func(notes.Word)
	TurnTo func(page int)
	Start  paneStart
	// Hidden is set while a small screen may have no room for the text, which cannot then be scrolled.
	Hidden bool

	// markup was made from the words that begin at first, with those labels.
	markup    string
	first     *notes.Word
	labels    game.Labels
	shownPage int
	wasHidden bool
}

func (g *gameText) CompoID() string { return g.Start.key() }

func (g *gameText) Render() app.UI {
	turn := func(label string, page int) app.UI {
		return app.Div().Body(widget.When(page >= 0 && page < g.Text().Pages, &widget.Button{Label: label, Look: "turn", Do: func() { g.TurnTo(page) }}))
	}
	return app.Section().Class("text pane").Aria("label", g.Label).TabIndex(0).OnClick(g.click).Body(
		app.P().Class("caption").Text(g.Caption),
		turn(text.Of("Earlier moves"), g.Text().Page-1),
		app.If(len(g.Text().Words) > 0, g.drawWords).Else(func() app.UI {
			return app.P().Class("note").Text(text.Of("Move for both sides. Go back and try another move, and it is kept as a variation."))
		}),
		turn(text.Of("Later moves"), g.Text().Page+1),
	)
}

func (g *gameText) drawWords() app.UI {
	words := g.Text().Words
	if g.first != &words[0] || g.labels != g.Labels {
		g.markup, g.first, g.labels = markUp(words, g.Labels), &words[0], g.Labels
	}
	return app.Raw(g.markup)
}

func markUp(words []notes.Word, labels game.Labels) string {
	var markup strings.Builder
	markup.WriteString("<div>")
	for i, word := range words {
		if word.Breaks || i == 0 {
			fmt.Fprintf(&markup, `%s<p class="%s" style="--depth:%d">`, widget.Only(i > 0, "</p>"), widget.Only(word.Depth > 0, "variation"), min(word.Depth, maxIndent))
		}
		if !word.IsMove() {
			fmt.Fprintf(&markup, `<span class="comment">%s</span>`, html.EscapeString(word.Comment))
			continue
		}
		_, _, tentative := word.Move()
		number := widget.Only(word.Number != "", `<span class="number">`+word.Number+"</span> ")
		move := html.EscapeString(word.SpellMove(labels))
		fmt.Fprintf(&markup, `<button type="button" class="button%s" data-word="%d"><span>%s%s</span></button>`, widget.Only(tentative, " tentative"), i, number, move)
	}
	return markup.String() + "</p></div>"
}

func (g *gameText) click(_ app.Context, e app.Event) {
	number, err := strconv.Atoi(e.Get("target").Get("dataset").Get("word").String())
	if err == nil && number < len(g.Text().Words) {
		g.GoTo(g.Text().Words[number])
	}
}

func (g *gameText) OnMount(ctx app.Context) {
	ctx.Defer(func(app.Context) {
		g.markCurrent()
		g.Start.apply(g.JSValue())
	})
}

func (g *gameText) OnUpdate(ctx app.Context) { ctx.Defer(func(app.Context) { g.markCurrent() }) }

// markCurrent keeps the current move in view, but leaves the reader free to scroll while it stays the same.
func (g *gameText) markCurrent() {
	marked := g.JSValue().Call("querySelector", "[aria-current]")
	current := g.JSValue().Call("querySelector", fmt.Sprintf(`[data-word="%d"]`, g.Text().Current))
	if marked.Equal(current) && g.shownPage == g.Text().Page && g.wasHidden == g.Hidden {
		return
	}
	g.shownPage, g.wasHidden = g.Text().Page, g.Hidden
	if marked.Truthy() {
		marked.Call("removeAttribute", "aria-current")
	}
	if current.Truthy() {
		current.Call("setAttribute", "aria-current", "true")
		reveal(current)
	} else {
		g.JSValue().Set("scrollTop", 0)
	}
}

// reveal scrolls to a move, and to as much of its comment as fits with it.
func reveal(move app.Value) {
	nearest := map[string]any{"block": "nearest"}
	if next := move.Get("nextElementSibling"); next.Truthy() && next.Call("matches", ".comment").Bool() {
		next.Call("scrollIntoView", nearest)
	}
	move.Call("scrollIntoView", nearest)
}
