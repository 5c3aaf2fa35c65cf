package board

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// Rows draws part of a game on the line as a [Stack] does, with rows that are tall enough to tap.
type Rows struct {
	Name string
	Game *game.Game
	// From is the number of moves before the first row, and Current that of the row to mark, or -1.
	From, Current int
	// Remarks goes beside some moves, by the number of moves that have then been made.
	Remarks map[int]string
	// Show is given the game up to a row as it was drawn, since a tap may come after the screen has moved on.
	Show func(game.Record)
}

// Draw returns the rows.
func (r Rows) Draw() app.UI {
	history := r.Game.History()
	return app.Ol().Class("position-rows line").Aria("label", r.Name).Attr("style", fmt.Sprintf("--size:%d", len(history[0]))).Body(
		widget.Each(history[r.From:], func(i int, picture string) app.UI {
			plies := r.From + i
			label, moved := rowLabel(r.Game.Played(), plies)
			return app.Li().Body(&row{
				Label: text.Sentences(label, r.Remarks[plies]), Picture: picture, Moved: moved,
				Current: plies == r.Current, Remarked: r.Remarks[plies] != "",
				Do: r.opener(plies),
			})
		})...)
}

func (r Rows) opener(plies int) func() {
	return func() {
		record := r.Game.Record()
		record.Moves = record.Moves[:plies]
		r.Show(record)
	}
}

type row struct {
	app.Compo
	Label, Picture    string
	Moved             game.Square
	Current, Remarked bool
	Do                func()
}

func (r *row) Render() app.UI {
	button := app.Button().Type("button").Class(widget.Only(r.Remarked, "remarked")).Aria("label", r.Label+": "+r.Picture).OnClick(r.click)
	if r.Current {
		button.Aria("current", "true")
	}
	return button.Body(app.Span().Text(r.Label), app.Span().Body(drawCoins(r.Picture, r.Moved)))
}

func (r *row) click(app.Context, app.Event) { r.Do() }
