package ui

import (
	"maps"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// light puts marks on the squares at once. go-app would wait for its next frame and then draw the whole page, which on a
// slow phone is long enough to feel.
func (b *board) light(marks map[game.Square]play.Marks) {
	if b.lit == nil {
		b.lit = b.Board.Marks
	}
	for square := game.Square(1); int(square) <= b.Board.Size; square++ {
		if marks[square] != b.lit[square] {
			b.mark(square, marks[square])
		}
	}
	b.lit = marks
}

func (b *board) mark(square game.Square, marks play.Marks) {
	element := b.squareElement(square)
	element.Set("className", strings.Join(squareClasses(marks), " "))
	for _, hook := range hooks {
		element.Call("toggleAttribute", hook.attribute, marks.Has(hook.mark))
	}
}

// relight follows a drawing. go-app compares that with the one before, and knows nothing of what was lit in between.
func (b *board) relight(ctx app.Context) {
	if b.lit == nil {
		return
	}
	ctx.Defer(func(app.Context) {
		if b.lit != nil && !maps.Equal(b.lit, b.Board.Marks) {
			for square := range game.Square(b.Board.Size) {
				b.mark(square+1, b.Board.Marks[square+1])
			}
		}
		b.lit = nil
	})
}
