package board

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// OnUpdate reports a move, and animates a multiple jump. Any other move is a straight line, which the
// style sheet animates.
func (l *Live) OnUpdate(ctx app.Context) {
	l.correctMarks(ctx)
	moved, over := l.shown != l.State.Position, l.State.Phase == Over
	if moved && l.State.Last.Notation != "" || over && !l.over {
		l.Moved(l.State)
	}
	l.shown, l.over = l.State.Position, over
	if !moved {
		return
	}
	if l.animation != nil {
		l.animation.Call("cancel")
		l.animation = nil
	}
	if len(l.State.Animate.Path) > 2 {
		ctx.Defer(func(app.Context) { l.animateJump() })
	}
}

func (l *Live) animateJump() {
	path := l.State.Animate.Path
	var frames []any
	for _, square := range path {
		element := l.squareElement(square)
		offset := fmt.Sprintf("%dpx %dpx", element.Get("offsetLeft").Int(), element.Get("offsetTop").Int())
		frames = append(frames, map[string]any{"translate": offset, "easing": "ease-in-out"})
	}
	l.animation = l.pieceElement(path[len(path)-1]).Call("animate", frames, l.hopMilliseconds()*(len(path)-1))
}

// hopMilliseconds reads the style sheet's time for one hop, which is none for a player who asks for less motion.
func (l *Live) hopMilliseconds() int {
	hop := app.Window().Call("getComputedStyle", l.JSValue()).Call("getPropertyValue", "--hop").String()
	milliseconds, _ := strconv.Atoi(strings.TrimSuffix(strings.TrimSpace(hop), "ms"))
	return milliseconds
}
