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
	case t.objected() != "":
		return "Careful: " + t.objected()
	case t.phase() == Over:
		return t.result()
	case t.phase() == Thinking:
		return t.opening() + t.pass() + "The computer is thinking…"
	case t.hand.canStop():
		return "Jump on, or stop here."
	case t.hand.midJump():
		return "Keep jumping: tap the next lit square."
	}
	return t.opening() + t.pass() + t.turnStatus()
}

func (t *Table) turnStatus() string {
	side, alone := t.kind.Words().Sides[t.game.Turn()], t.state.Match.Opponent.IsComputer()
	turn := side + " to move"
	if alone {
		turn = "Your move"
	}
	switch {
	case t.hand.placing() && alone:
		return "Place a coin on a lit square."
	case t.hand.placing():
		return side + " to place a coin."
	case t.hand.mustJump():
		return turn + ": a jump is compulsory."
	case t.lastMove().IsPlacement():
		return "Neither side can place, so play begins. " + turn + "."
	}
	return turn + "."
}

// opening names a ballot until the player has answered it.
func (t *Table) opening() string {
	if ballot := t.state.Match.Ballot; ballot != 0 && !t.touched() {
		return ballot.Name() + ". "
	}
	return ""
}

// pass explains why a side is to move twice running.
func (t *Table) pass() string {
	if last := t.lastMove(); last.IsPlacement() && last.Side == t.game.Turn() {
		return t.kind.Words().Sides[last.Side.Opponent()] + " have no square to place on, and pass. "
	}
	return ""
}

// lastMove returns the zero Move before the first.
func (t *Table) lastMove() game.Move {
	if played := t.game.Played(); len(played) > 0 {
		return played[len(played)-1]
	}
	return game.Move{}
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

// warning says why a result is not scored, owns up to a guess by Hard, or counts down the last moves before a draw
// for lack of progress.
func (t *Table) warning() string {
	plies, limited := t.game.PliesToDraw()
	moves := (plies + 1) / 2
	switch {
	case t.phase() == Over && t.scoring && !t.state.Match.Scored && !t.state.Match.counts():
		return "A set-up position is not scored"
	case t.phase() == Over:
		return ""
	case t.state.Match.Estimating:
		return "Too big to solve: Hard is estimating"
	case !limited || moves > drawWarningMoves:
		return ""
	case moves == 1:
		return "Draw in 1 move, unless a man moves or a piece is taken"
	}
	return fmt.Sprintf("Draw in %d moves, unless a man moves or a piece is taken", moves)
}
