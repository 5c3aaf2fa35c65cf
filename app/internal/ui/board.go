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
	// Now returns the board as it stands between two drawings.
	Now func() play.Board
	// Give is told of each move.
	Give func(cue)

	grip *grip
	// lit is the marks that were put on the squares ahead of a drawing, if any were.
	lit map[game.Square]play.Marks
	// shown is the position that was last drawn, and leap the animation that led to it, if any.
	shown string
	leap  app.Value
	over  bool
}

// toucher takes the taps on a board.
type toucher interface {
	Tap(game.Square)
	Drop(game.Square)
	Board() play.Board
}

func (p *Page) liveBoard(b play.Board, labels play.Labels, t toucher) app.UI {
	return &board{Board: b, Now: t.Board, Labels: labels, Tap: t.Tap, Drop: t.Drop, Give: p.give}
}

func (b *board) OnInit() { b.shown, b.over = b.Board.Position, b.Board.Phase == play.Over }

func (b *board) Render() app.UI {
	return drawBoard(b.Board, b.drawSquare, announce(describeLastMove(b.Board, b.Labels)), announce(describeHint(b.Board, b.Labels))).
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
	// Tab stops at the squares that can be played, and at one other, from which the arrow keys reach the rest.
	tab := -1
	if marks.Has(play.Movable|play.Target) || square == 1 {
		tab = 0
	}
	element := app.Button().Type("button").TabIndex(tab).
		Class(squareClasses(marks)...).
		Attr("style", place(b.Board, square)).
		Aria("label", describeSquare(b.Board, square, b.Labels)).
		DataSet("square", int(square)).
		DataSet("label", squareLabel(b.Board.Kind, square, b.Labels))
	for _, hook := range hooks {
		if marks.Has(hook.mark) {
			element.Attr(hook.attribute, "true")
		}
	}
	return element
}

var hooks = [...]struct {
	mark      play.Marks
	attribute string
}{{play.Target, "data-target"}, {play.MustJump, "data-must-jump"}, {play.Hinted, "data-hint"}}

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
