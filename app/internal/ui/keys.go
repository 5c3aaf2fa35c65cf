package ui

import (
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// watchKeys gives the arrow keys to the board while the keyboard has the focus there, and otherwise to stepping
// through a game, as in other programs.
func (p *Page) watchKeys(ctx app.Context) {
	// A click leaves the focus on a square too, but whoever clicked does not mean to steer from there.
	pointing := false
	listen("click", func(event app.Value) {
		if pointing = event.Get("detail").Int() > 0; !pointing {
			ctx.Defer(p.rescueFocus)
		}
	})
	listen("keydown", func(event app.Value) {
		key, target := event.Get("key").String(), event.Get("target")
		pointing = pointing && key != "Tab"
		if event.Get("altKey").Bool() || event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() {
			return
		}
		step, steps := p.steppers()[key]
		heading, steers := headings[key]
		switch control := target.Get("type").String(); {
		case steers && target.Call("matches", ".square").Bool() && (!pointing || !steps):
			neighbour(target, heading).Call("focus")
		case steps && control != "range" && (control != "radio" || heading.y == 0):
			p.Dispatch(step)
		default:
			return
		}
		event.Call("preventDefault")
	})
}

// firstStop selects the first square at which Tab stops.
const firstStop = `.square[tabindex="0"]`

// rescueFocus finds the keyboard a new place when the control that it pressed has gone, or been disabled.
func (p *Page) rescueFocus(app.Context) {
	if !document().Get("activeElement").Call("matches", "body, :disabled").Bool() {
		return
	}
	for _, selector := range []string{"dialog button", firstStop, p.entrance()} {
		if place := document().Call("querySelector", selector); place.Truthy() {
			place.Call("focus")
			return
		}
	}
}

func (p *Page) steppers() map[string]func() {
	switch {
	case p.sheet != noSheet:
	case p.screen == analysisScreen:
		b := p.analysis()
		return map[string]func(){
			"ArrowLeft": b.Back, "ArrowRight": b.Forward, "Home": b.First, "End": b.Last,
			"ArrowUp": func() { b.Switch(-1) }, "ArrowDown": func() { b.Switch(+1) },
		}
	case p.screen == reviewScreen && p.review.View().Retry == nil:
		return map[string]func(){"ArrowLeft": func() { p.review.Step(-1) }, "ArrowRight": func() { p.review.Step(+1) }}
	}
	return nil
}

var headings = map[string]cell{"ArrowLeft": {-1, 0}, "ArrowRight": {1, 0}, "ArrowUp": {0, -1}, "ArrowDown": {0, 1}}

// neighbour is the next square on a heading, or the same one at the edge. It goes by where squares are drawn, since
// only the style sheet knows where a line wraps. Up and down zigzag between two files, so each undoes the other.
func neighbour(square app.Value, heading cell) app.Value {
	size := square.Call("getBoundingClientRect").Get("width").Float()
	at := func(element app.Value) cell {
		units := func(offset string) int { return int(math.Round(element.Get(offset).Float() / size)) }
		return cell{units("offsetLeft"), units("offsetTop")}
	}
	from, nearest, least := at(square), square, math.MaxInt
	for other := square.Get("parentElement").Get("firstElementChild"); other.Truthy(); other = other.Get("nextElementSibling") {
		to := at(other)
		dx, dy := to.x-from.x, to.y-from.y
		distance := 100*dy*dy + 2*dx*dx + min(max(to.x/2-from.x/2, from.x/2-to.x/2), 1)
		if ahead := dx*heading.x+dy*heading.y > 0 && (heading.y != 0 || dy == 0); ahead && distance < least {
			nearest, least = other, distance
		}
	}
	return nearest
}
