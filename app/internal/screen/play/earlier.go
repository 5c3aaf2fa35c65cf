package play

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// earlierPosition is the position of the game that the player is looking back at. The game itself knows nothing of it.
type earlierPosition struct {
	services
	// moves led to it. It is void once they are all the game's moves, or are no longer its first.
	moves []game.Notation
	seed  computer.Seed
	shown bool
}

func (e *earlierPosition) lookingBack() bool {
	g := e.session().State().Current
	return e.shown && e.seed == g.Seed && len(e.moves) < len(g.Moves) && slices.Equal(e.moves, g.Moves[:len(e.moves)])
}

// pliesShown is how many of the game's moves are on the board.
func (e *earlierPosition) pliesShown() int {
	if e.lookingBack() {
		return len(e.moves)
	}
	return len(e.session().State().Current.Moves)
}

// showAfter shows the position after some of the moves. After them all, it is the game again.
func (e *earlierPosition) showAfter(plies int) {
	g := e.session().State().Current
	e.shown = plies < len(g.Moves)
	if e.shown {
		e.moves, e.seed = slices.Clone(g.Moves[:max(plies, 0)]), g.Seed
	}
}

func (e *earlierPosition) stepper(plies int) func() {
	return func() { e.showAfter(e.pliesShown() + plies) }
}

func (e *earlierPosition) backToGame() { e.shown = false }

// inGame returns to the game before an action, so that the player sees what it does.
func (e *earlierPosition) inGame(do func()) func() {
	return func() {
		e.backToGame()
		do()
	}
}

// board is the position shown. An earlier one keeps the game's phase, which the page's hooks report.
func (e *earlierPosition) board(view live.View) board.State {
	if !e.lookingBack() {
		return view.Board
	}
	state := view.BoardAfter(len(e.moves))
	state.Phase = view.Board.Phase
	return state
}

// boardInput passes taps to the game. One on an earlier position returns to the game, and can only pick a piece up.
type boardInput struct {
	*live.Game
	earlier *earlierPosition
}

func (in boardInput) Tap(square game.Square) {
	unseen := in.earlier.lookingBack() && !in.Board().Marks[square].Has(board.Movable)
	in.earlier.backToGame()
	in.earlier.session().Clock.Check()
	if !unseen {
		in.Game.Tap(square)
	}
}

func (e *earlierPosition) drawSteps(view live.View) app.UI {
	previous := widget.IconButton(text.Of("Previous"), widget.BackIcon, e.stepper(-1))
	previous.Disabled = e.pliesShown() == 0
	return app.Div().Class("status").Body(
		app.Div().Role("status").Class("visually-hidden").Text(text.Of("An earlier position. {status}", view.Status.Prompt())),
		previous,
		&widget.Button{Label: text.Of("Back to the game"), Look: "chip primary", Do: e.backToGame},
		widget.IconButton(text.Of("Next"), widget.NextIcon, e.stepper(+1)),
	)
}
