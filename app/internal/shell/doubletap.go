package shell

import (
	"math"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/browser"
)

const (
	// doubleTapTime is the longest that a double tap takes, from one lift of the finger to the next.
	doubleTapTime = 350 * time.Millisecond
	// doubleTapDistance is how far apart its taps may land, in CSS pixels. It is under half the smallest control, so
	// that a tap aimed at the next one is never taken for a second tap.
	doubleTapDistance = 16
)

// tap is a click that a finger or a mouse made on a control.
type tap struct {
	// time is the event's own, which is the same however long a slow phone takes to deliver it.
	time time.Duration
	x, y float64
	// repeats is the repeatKey of the control.
	repeats string
}

// doubleTapGuard drops the second tap of a double tap, which would press whatever the first has put under the finger,
// or do twice what was meant once. It holds no tap back, and leaves keys and scripted clicks alone.
type doubleTapGuard struct {
	first *tap
	// labelled is the input to which the browser is about to pass a click on its label.
	labelled app.Value
	// dropping is set from a dropped press until its click.
	dropping bool
}

// guardDoubleTaps hears the page's events before any component does.
func guardDoubleTaps() {
	g := &doubleTapGuard{}
	intercept("pointerdown", g.press)
	intercept("mousedown", g.isSecond) // which would move the focus, and raise a phone's keyboard
	intercept("input", g.slide)
	intercept("click", g.click)
	browser.Listen("keydown", func(app.Value) { g.dropping = false })
}

// intercept cancels the player's events for which drop is true.
func intercept(event string, drop func(event app.Value) bool) {
	const capture = true
	app.Window().Call("addEventListener", event, app.FuncOf(func(_ app.Value, args []app.Value) any {
		if e := args[0]; e.Get("isTrusted").Bool() && drop(e) {
			e.Call("preventDefault")
			e.Call("stopImmediatePropagation")
		}
		return nil
	}), capture)
}

func (g *doubleTapGuard) press(event app.Value) bool {
	g.dropping, g.labelled = g.isSecond(event), nil
	return g.dropping
}

// slide is for a slider, which follows a finger even if the press was cancelled.
func (g *doubleTapGuard) slide(event app.Value) bool {
	return g.dropping && event.Get("target").Get("type").String() == "range"
}

func (g *doubleTapGuard) click(event app.Value) bool {
	target := event.Get("target")
	passedOn, byKey := g.labelled != nil && g.labelled.Equal(target), event.Get("detail").Int() == 0
	g.dropping, g.labelled = false, nil
	switch {
	case passedOn || byKey:
		return false
	case g.isSecond(event):
		return true
	}
	g.first = nil
	if control := controlAt(target); control.Truthy() {
		x, y := browser.PointerAt(app.Event{Value: event})
		g.first = &tap{timeOf(event), x, y, repeatKey(control)}
		if input := control.Get("control"); input.Truthy() {
			g.labelled = input
		}
	}
	return false
}

// isSecond reports whether an event is part of a second tap that must not count. Each event is judged by itself, since
// a busy browser may deliver the second press before the first click, and draw between any two.
func (g *doubleTapGuard) isSecond(event app.Value) bool {
	if g.first == nil {
		return false
	}
	if elapsed := timeOf(event) - g.first.time; elapsed < 0 || elapsed > doubleTapTime {
		return false
	}
	if x, y := browser.PointerAt(app.Event{Value: event}); math.Hypot(x-g.first.x, y-g.first.y) > doubleTapDistance {
		return false
	}
	return g.first.repeats == "" || g.first.repeats != repeatKey(controlAt(event.Get("target")))
}

func timeOf(event app.Value) time.Duration {
	return time.Duration(event.Get("timeStamp").Float() * float64(time.Millisecond))
}

// controlAt returns the control that an element is part of, or null. A tap on a sheet's backdrop arrives at the dialog.
func controlAt(element app.Value) app.Value {
	if element.Call("matches", "dialog").Bool() {
		return element
	}
	return element.Call("closest", "button, label, input, textarea")
}

// repeatKey is the same for two controls if a tap on one may be followed at once by a tap on the other, and empty for a
// control that acts once. The arrow in a title bar leaves the screen, so it is no step.
func repeatKey(control app.Value) string {
	switch {
	case !control.Truthy():
		return ""
	case control.Call("matches", ".square").Bool():
		return "board"
	case control.Call("matches", "textarea, [type=text], [type=range]").Bool():
		return "field"
	case control.Call("matches", "[data-repeats]:not(.bar *)").Bool():
		return control.Get("dataset").Get("repeats").String()
	}
	return ""
}
