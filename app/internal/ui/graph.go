package ui

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/review"
)

// graph is how a game went: the two colours share its height as they shared the chances, the near side's below.
// A slider lies over it, unseen, to take fingers and keys.
type graph struct {
	app.Compo
	View review.View
	// Place names the position shown.
	Place string
	GoTo  func(ply int)
}

func (g *graph) Render() app.UI {
	v, sides := g.View, game.Checkers.Words().Sides
	reading := g.Place
	if v.Ply < len(v.Chances) {
		reading += fmt.Sprintf(": %s's chances are %d%%", sides[v.Board.Near], g.chance(v.Ply))
	}
	return app.Div().Class("graph").Body(
		app.Raw(g.picture()),
		app.Input().Type("range").Attr("max", v.Plies).Aria("label", "How the game went").Aria("valuetext", reading).OnInput(g.slide),
		app.P().Class("note").Aria("hidden", "true").Text(reading+"."),
	)
}

// chance is the near side's.
func (g *graph) chance(ply int) int {
	if g.View.Board.Near == game.Second {
		return 100 - int(g.View.Chances[ply])
	}
	return int(g.View.Chances[ply])
}

// picture puts nothing but numbers in the markup.
func (g *graph) picture() string {
	v := g.View
	var curve, dots strings.Builder
	for ply := range v.Chances {
		fmt.Fprintf(&curve, "L%d %d", ply, 100-g.chance(ply))
	}
	for _, m := range v.Mistakes {
		fmt.Fprintf(&dots, "M%d %dh0", m.Ply, 100-g.chance(m.Ply))
	}
	return fmt.Sprintf(`<svg viewBox="0 0 %d 100" preserveAspectRatio="none" aria-hidden="true">`+
		`<path class="%s" d="M0 0%sV0z"/><path class="%s" d="M0 100%[3]sV100z"/><path class="level" d="M0 50H%[1]d"/>`+
		`<path class="curve" d="M%[5]s"/><path class="cursor" d="M%[6]d 0V100"/><path class="rims" d="%[7]s"/><path class="dots" d="%[7]s"/></svg>`,
		max(v.Plies, 1), sideClass(v.Board.Near.Opponent()), curve.String(), sideClass(v.Board.Near),
		strings.TrimPrefix(curve.String(), "L")+only(curve.Len() == 0, "0 0"), v.Ply, dots.String())
}

func (g *graph) OnMount(ctx app.Context) { g.OnUpdate(ctx) }

// OnUpdate moves the slider, which follows its property and not its attribute.
func (g *graph) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { g.JSValue().Call("querySelector", "input").Set("value", g.View.Ply) })
}

func (g *graph) slide(_ app.Context, e app.Event) { g.GoTo(e.Get("target").Get("valueAsNumber").Int()) }
