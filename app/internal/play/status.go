package play

import (
	"fmt"

	"doublecorner/app/internal/game"
)

// drawWarningMoves is how many moves each side has left when the draw count begins to show.
const drawWarningMoves = 10

// status is the one line under the board.
func (t *Table) status() string {
	switch {
	case t.remark != "":
		return t.remark
	case t.phase() == Over:
		return t.result()
	case t.phase() == Thinking:
		return "The computer is thinking…"
	case t.hand.midJump():
		return "Keep jumping: tap the next lit square."
	}
	return t.turnStatus()
}

func (t *Table) turnStatus() string {
	turn := t.kind.Words().Sides[t.game.Turn()] + " to move"
	if t.state.Match.Opponent.IsComputer() {
		turn = "Your move"
	}
	if t.hand.mustJump() {
		return turn + ": a jump is compulsory."
	}
	return turn + "."
}

// result says who won and why.
func (t *Table) result() string {
	ending, match, words := t.ending(), t.state.Match, t.kind.Words()
	loser := words.Sides[ending.Winner.Opponent()]
	verdict := words.Sides[ending.Winner] + " " + words.Wins + ":"
	switch {
	case ending.Drawn():
		verdict = "Draw"
	case match.Opponent.IsComputer() && ending.Winner == match.Player:
		verdict = "You win!"
	case match.Opponent.IsComputer():
		verdict = "The computer wins:"
	}
	return verdict + map[game.Cause]string{
		game.NoPieces:   fmt.Sprintf(" %s %s no %ss left.", loser, words.Has, words.Piece),
		game.Blocked:    fmt.Sprintf(" %s %s blocked, with no legal move.", loser, words.Is),
		game.Resigned:   fmt.Sprintf(" %s resigned.", loser),
		game.NoProgress: ": 40 moves each with no capture and no move by a man.",
		game.Repeated:   " by repetition: the same position three times.",
		game.Agreed:     " by agreement.",
	}[ending.Cause]
}

// warning counts down the last moves before the game is drawn for lack of progress.
func (t *Table) warning() string {
	plies, limited := t.game.PliesToDraw()
	moves := (plies + 1) / 2
	switch {
	case !limited || moves > drawWarningMoves || t.phase() == Over:
		return ""
	case moves == 1:
		return "Draw in 1 move without a capture or a man's move"
	}
	return fmt.Sprintf("Draw in %d moves without a capture or a man's move", moves)
}
