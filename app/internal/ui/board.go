package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// board is the live board: the one that takes taps and drags, and carries the page's hooks.
type board struct {
	app.Compo
	Board     play.Board
	Labels    play.Labels
	Tap, Drop func(game.Square)

	grip *grip
	// shown is the position that was last drawn, and leap the animation that led to it, if any.
	shown string
	leap  app.Value
}

func (b *board) OnInit() { b.shown = b.Board.Position }

func (b *board) Render() app.UI {
	return drawBoard(b.Board, b.drawSquare).
		Role("group").Aria("label", "Board").
		DataSet(map[game.Kind]string{game.Checkers: "fen", game.Line: "line"}[b.Board.Kind], b.Board.Position).
		DataSet("state", string(b.Board.Phase)).
		OnClick(b.click).
		On("pointerdown", b.press).
		On("pointermove", b.slide).
		On("pointerup", b.release).
		On("pointercancel", b.letGo)
}

func (b *board) drawSquare(square game.Square) app.UI {
	marks := b.Board.Marks[square]
	return app.Button().Type("button").
		Class(squareClasses(marks)...).
		Attr("style", place(b.Board, square)).
		Aria("label", describeSquare(b.Board, square, b.Labels)).
		DataSet("square", int(square)).
		DataSet("target", only(marks.Has(play.Target), "true")).
		DataSet("must-jump", only(marks.Has(play.MustJump), "true")).
		DataSet("hint", only(marks.Has(play.Hinted), "true")).
		DataSet("label", squareLabel(b.Board.Kind, square, b.Labels))
}

func (b *board) click(_ app.Context, e app.Event) {
	if square, ok := squareOf(e.Get("target")); ok {
		b.Tap(square)
	}
}

// squareOf returns the square that an element is, if it is one.
func squareOf(element app.Value) (game.Square, bool) {
	if !element.Truthy() {
		return 0, false
	}
	number, err := strconv.Atoi(element.Get("dataset").Get("square").String())
	return game.Square(number), err == nil
}

func (b *board) squareElement(square game.Square) app.Value {
	return b.JSValue().Call("querySelector", ".squares").Get("children").Index(int(square) - 1)
}

// pieceElement returns the element of the piece that stands on a square.
func (b *board) pieceElement(square game.Square) app.Value {
	return b.JSValue().Call("querySelector", ".pieces").Get("children").Index(game.Standing(b.Board.Pieces, square))
}
