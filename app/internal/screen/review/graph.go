package review

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// graph is how a game went: the two colours share its height as they shared the chances, the near side's below.
// A slider lies over it, unseen, to take fingers and keys.
type graph struct {
	app.Compo
	computer.Review
	Near game.Side
	// Ply is the position shown, from 0 to Plies.
	Ply, Plies int
	// Place names the position shown.
	Place string
	GoTo  func(ply int)
}

func (g *graph) Render() app.UI {
	reading := g.Place
	if g.Ply < len(g.Chances) {
		reading = text.Of("{place}: {side}'s chances are {percent}%", g.Place, text.Side(game.Checkers, g.Near), text.Number(g.chance(g.Ply)))
	}
	return app.Div().Class("graph").Body(
		app.Raw(g.picture()),
		app.Input().Type("range").Attr("max", g.Plies).Aria("label", text.Of("How the game went")).Aria("valuetext", reading).OnInput(g.slide),
		app.P().Class("note").Aria("hidden", "true").Text(reading+"."),
	)
}

// chance is the near side's.
func (g *graph) chance(ply int) int {
	if g.Near == game.Second {
		return 100 - int(g.Chances[ply])
	}
	return int(g.Chances[ply])
}

// picture puts nothing but numbers in the markup.
func (g *graph) picture() string {
	var curve, dots strings.Builder
	for ply := range g.Chances {
		fmt.Fprintf(&curve, "L%d %d", ply, 100-g.chance(ply))
	}
	for _, m := range g.Mistakes {
		fmt.Fprintf(&dots, "M%d %dh0", m.Ply, 100-g.chance(m.Ply))
	}
	return fmt.Sprintf(`<svg viewBox="0 0 %d 100" preserveAspectRatio="none" aria-hidden="true">`+
		`<path class="%s" d="M0 0%sV0z"/><path class="%s" d="M0 100%[3]sV100z"/><path class="level" d="M0 50H%[1]d"/>`+
		`<path class="curve" d="M%[5]s"/><path class="cursor" d="M%[6]d 0V100"/><path class="rims" d="%[7]s"/><path class="dots" d="%[7]s"/></svg>`,
		max(g.Plies, 1), board.SideClass(g.Near.Opponent()), curve.String(), board.SideClass(g.Near),
		strings.TrimPrefix(curve.String(), "L")+widget.Only(curve.Len() == 0, "0 0"), g.Ply, dots.String())
}

func (g *graph) OnMount(ctx app.Context) { g.OnUpdate(ctx) }

// OnUpdate moves the slider, which follows its property and not its attribute.
func (g *graph) OnUpdate(ctx app.Context) {
	ctx.Defer(func(app.Context) { g.JSValue().Call("querySelector", "input").Set("value", g.Ply) })
}

func (g *graph) slide(_ app.Context, e app.Event) { g.GoTo(e.Get("target").Get("valueAsNumber").Int()) }
