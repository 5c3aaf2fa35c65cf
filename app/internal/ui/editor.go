package ui

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// editPosition opens the editor on the position that is on screen.
func (p *Page) editPosition() {
	board := p.table().Board()
	if p.screen == analysisScreen {
		board = p.analysis().Board()
	}
	p.editor, p.sheet = analysis.NewEditor(board.Position, board.Near), editorSheet
}

// offerEditorBack is for a link or a dropped file, which closes the editor with no chance to ask.
func (p *Page) offerEditorBack() {
	if editor := p.editor; (p.sheet == editorSheet || p.sheet == discardSheet) && editor.Changed() {
		p.offerUndo("The position that you were setting up was closed.", func() { p.editor, p.sheet = editor, editorSheet })
	}
}

func (p *Page) drawDiscard() []app.UI {
	return []app.UI{
		app.P().Text("The position that you have set up has not been saved."),
		app.Div().Class("answers").Body(
			&button{Label: "Discard", Look: "outlined", Do: p.closeSheet},
			&button{Label: "Keep editing", Look: "primary", Do: p.opener(editorSheet)},
		),
	}
}

func (p *Page) drawEditor() []app.UI {
	e := p.editor
	position, err := e.Position()
	confirm := func() {
		if err == nil {
			p.closeSheet()
			p.analyse(analysis.Source{Game: pdn.Game{Start: position}})
			p.analysis().Keep()
		}
	}
	note := "Choose a piece and tap squares. A second tap clears."
	if err != nil {
		note = "That position cannot be used: " + err.Error() + "."
	}
	return []app.UI{
		app.Div().Class("draft position").Body(
			app.Div().Class("brushes checkers").Role("group").Aria("label", "Piece to put down").Body(each(analysis.Brushes(), func(_ int, piece game.Piece) app.UI {
				return app.Div().Body(
					&button{Label: game.Checkers.PieceName(piece), Look: "icon-only", Current: piece == e.Brush, Do: func() { e.Brush = piece }},
					app.Span().Class("piece", sideClass(piece.Side), only(piece.King, "king")),
				)
			})...),
			&editor{Board: e.Board(), Name: "Pieces on the board", Tap: e.Tap},
			app.P().Class("note", only(err != nil, "problem")).Role("status").Text(note),
			choice("To move", e.Turn(), e.SetTurn, option[game.Side]{"Black", game.First}, option[game.Side]{"Red", game.Second}),
			app.Div().Class("answers").Body(
				&button{Label: "Clear", Look: "outlined", Do: e.Clear},
				&button{Label: "Starting position", Look: "outlined", Do: e.Reset},
			),
			&field{Label: "FEN", Text: e.FEN, Invalid: err != nil, Type: e.Type, Enter: confirm},
		),
		app.Div().Class("answers pinned").Body(&button{Label: "Analyse", Look: "primary", Disabled: err != nil, Do: confirm}),
	}
}

// editor is a board whose squares are tapped to change what stands on them. It is not the live board.
type editor struct {
	app.Compo
	Board  play.Board
	Name   string
	Locked bool
	Tap    func(game.Square)
}

func (e *editor) Render() app.UI {
	return drawBoard(e.Board, e.drawSquare).Class("diagram").Role("group").Aria("label", e.Name).OnClick(e.click)
}

func (e *editor) drawSquare(square game.Square) app.UI {
	return app.Button().Type("button").Class("square").Attr("style", place(e.Board, square)).Disabled(e.Locked).
		Aria("label", fmt.Sprint("Square ", describeSquare(e.Board, square, play.Numbers))).
		DataSet("label", int(square))
}

func (e *editor) click(_ app.Context, event app.Event) {
	if number, err := strconv.Atoi(event.Get("target").Get("dataset").Get("label").String()); err == nil {
		e.Tap(game.Square(number))
	}
}
