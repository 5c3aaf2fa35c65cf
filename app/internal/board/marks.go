package board

import (
	"maps"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
)

// markEarly puts marks on the squares at once. go-app would wait for its next frame and then draw the whole page, which on a
// slow phone is long enough to feel.
func (l *Live) markEarly(marks map[game.Square]Marks) {
	if l.early == nil {
		l.early = l.State.Marks
	}
	for square := game.Square(1); int(square) <= l.State.Size; square++ {
		if marks[square] != l.early[square] {
			l.mark(square, marks[square])
		}
	}
	l.early = marks
}

func (l *Live) mark(square game.Square, marks Marks) {
	element := l.squareElement(square)
	element.Set("className", strings.Join(squareClasses(marks), " "))
	for _, hook := range hooks {
		element.Call("toggleAttribute", hook.attribute, marks.Has(hook.mark))
	}
}

// correctMarks follows a drawing. go-app compares that with the one before, and knows nothing of what was marked in between.
func (l *Live) correctMarks(ctx app.Context) {
	if l.early == nil {
		return
	}
	ctx.Defer(func(app.Context) {
		if l.early != nil && !maps.Equal(l.early, l.State.Marks) {
			for square := range game.Square(l.State.Size) {
				l.mark(square+1, l.State.Marks[square+1])
			}
		}
		l.early = nil
	})
}
