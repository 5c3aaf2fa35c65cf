package ui

import (
	"fmt"
	"math"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/play"
)

// dragThreshold is how far, in CSS pixels, a press may wander and still be a tap.
const dragThreshold = 6

// grip is a finger or a mouse button that is down on a piece.
type grip struct {
	pointer  int
	x, y     float64
	piece    app.Value
	position string
	dragging bool
}

// press picks a piece up at once, so that it can be dragged. The click that may follow leaves it in hand.
func (b *board) press(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	square, ok := squareOf(e.Get("target"))
	if !ok || !b.Board.Marks[square].Has(play.Movable) || !e.Get("isPrimary").Bool() || e.Get("button").Int() != 0 {
		return
	}
	b.letGo(ctx, e)
	x, y := pointerAt(e)
	b.grip = &grip{pointer: e.Get("pointerId").Int(), x: x, y: y, piece: b.pieceElement(square), position: b.Board.Position}
	b.Tap(square)
	b.light(b.Now().Marks)
}

// slide keeps the piece under the pointer. It writes the style itself: drawing the page at every move would lag.
func (b *board) slide(ctx app.Context, e app.Event) {
	ctx.PreventUpdate()
	// A button that was let go outside the board, before the drag began, was not heard.
	if !b.grip.dragged(e) || e.Get("buttons").Int() == 0 {
		return
	}
	if !b.grip.dragging {
		b.grip.dragging = true
		b.grip.piece.Call("toggleAttribute", "data-dragged", true)
		// From here on the board gets the events, so the click that ends a drag falls on no square.
		b.JSValue().Call("setPointerCapture", b.grip.pointer)
	}
	x, y := pointerAt(e)
	box := b.JSValue().Call("getBoundingClientRect")
	offset := fmt.Sprintf("calc(%.1fpx - 50%%) calc(%.1fpx - 50%%)", x-box.Get("x").Float(), y-box.Get("y").Float())
	b.grip.piece.Get("style").Set("translate", offset)
}

func (b *board) release(ctx app.Context, e app.Event) {
	if !b.grip.dragged(e) {
		ctx.PreventUpdate() // the click that follows draws the page
	} else if b.grip.position == b.Board.Position {
		x, y := pointerAt(e)
		if square, ok := squareOf(document().Call("elementFromPoint", x, y)); ok {
			b.Drop(square)
		}
	}
	if e.Get("isPrimary").Bool() {
		b.letGo(ctx, e)
	}
}

// letGo hands the piece back to the style sheet after the next drawing, so that it glides from where it was left.
func (b *board) letGo(ctx app.Context, _ app.Event) {
	if held := b.grip; held != nil && held.dragging {
		ctx.Defer(func(app.Context) {
			held.piece.Call("toggleAttribute", "data-dragged", false)
			held.piece.Get("style").Set("translate", "")
		})
	}
	b.grip = nil
}

// dragged reports whether an event comes from the grip's pointer, too far from the press to be a tap.
func (g *grip) dragged(e app.Event) bool {
	if g == nil || e.Get("pointerId").Int() != g.pointer {
		return false
	}
	x, y := pointerAt(e)
	return g.dragging || math.Hypot(x-g.x, y-g.y) > dragThreshold
}

func pointerAt(e app.Event) (x, y float64) { return e.Get("clientX").Float(), e.Get("clientY").Float() }
