package ui

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/play"
)

// OnUpdate gives a move its cue, and starts a multiple jump on its way. Any other move is a straight line, which the
// style sheet animates.
func (b *board) OnUpdate(ctx app.Context) {
	b.relight(ctx)
	moved, over := b.shown != b.Board.Position, b.Board.Phase == play.Over
	if moved && b.Board.Last.Notation != "" || over && !b.over {
		b.Give(cueOf(b.Board))
	}
	if b.shown, b.over = b.Board.Position, over; !moved {
		return
	}
	if b.leap != nil {
		b.leap.Call("cancel")
		b.leap = nil
	}
	if len(b.Board.Leap.Path) > 2 {
		ctx.Defer(func(app.Context) { b.animateLeap() })
	}
}

func (b *board) animateLeap() {
	path := b.Board.Leap.Path
	var frames []any
	for _, square := range path {
		element := b.squareElement(square)
		offset := fmt.Sprintf("%dpx %dpx", element.Get("offsetLeft").Int(), element.Get("offsetTop").Int())
		frames = append(frames, map[string]any{"translate": offset, "easing": "ease-in-out"})
	}
	b.leap = b.pieceElement(path[len(path)-1]).Call("animate", frames, b.hopMilliseconds()*(len(path)-1))
}

// hopMilliseconds reads the style sheet's time for one hop, which is none for a player who asks for less motion.
func (b *board) hopMilliseconds() int {
	hop := app.Window().Call("getComputedStyle", b.JSValue()).Call("getPropertyValue", "--hop").String()
	milliseconds, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(hop), "ms"))
	return milliseconds
}
