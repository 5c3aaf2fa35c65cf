// Package status is how a game stands, and the line under a board that says so.
package status

import (
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/text"
)

// Line is how a game stands, as the line under a board reports it.
type Line struct {
	Kind    game.Kind
	Lineup  gameinfo.Lineup
	Turn    game.Side
	Last    game.Move
	Ending  game.Ending
	Need    board.Need
	Refusal board.Refusal
	// Rule, if set, is the rule of capture that goes with the refusal.
	Rule error
	// DrawMoves is how many quiet moves each draw the game.
	DrawMoves int
}

// Of describes a game between two people, in which a move is being tapped out.
func Of(g *game.Game, s *board.Selection) Line {
	refusal, rule := s.Refusal()
	return Line{g.Kind(), gameinfo.Lineup{Opponent: game.Friend}, g.Turn(), g.Last(), g.Ending(), s.Need(), refusal, rule, g.DrawMoves()}
}

// String says why a tap did nothing, or else how the game ended, or else what to do.
func (l Line) String() string {
	switch {
	case l.Refusal != board.NotRefused:
		return l.Refused()
	case l.Ending.Over():
		return l.result()
	case !l.Lineup.IsPerson(l.Turn) && l.Lineup.Opponent == game.Link:
		return text.Sentences(l.pass(), text.Of("Waiting for your friend's link."))
	case !l.Lineup.IsPerson(l.Turn):
		return text.Sentences(l.pass(), text.Of("The computer is thinking…"))
	case l.Need == board.NeedNextHopOrStop:
		return text.Of("Jump on, or stop here.")
	case l.Need == board.NeedNextHop:
		return text.Of("Keep jumping: tap the next lit square.")
	}
	return text.Sentences(l.pass(), l.Prompt())
}

// Prompt says whose turn it is.
func (l Line) Prompt() string {
	side, alone := l.Name(l.Turn), l.Lineup.Opponent.IsElsewhere()
	turn := text.Of("{side} to move.", side)
	if alone {
		turn = text.Of("Your move.")
	}
	mustJump := l.Need == board.NeedJump || l.Need == board.NeedNextHop
	switch {
	case l.Need == board.NeedPlacement && alone:
		return text.Of("Place a coin on a lit square.")
	case l.Need == board.NeedPlacement:
		return text.Of("{side} to place a coin.", side)
	case mustJump && alone:
		return text.Of("Your move: a jump is compulsory.")
	case mustJump:
		return text.Of("{side} to move: a jump is compulsory.", side)
	case l.Last.IsPlacement():
		return text.Sentences(text.Of("Neither side can place, so play begins."), turn)
	}
	return turn
}

// Name is what a friend is called, or else their side.
func (l Line) Name(side game.Side) string {
	if l.Lineup.Opponent.IsElsewhere() {
		return text.Side(l.Kind, side)
	}
	return text.Player(l.Kind, l.Lineup, side)
}

// Result is how the game went, once it is over.
func (l Line) Result() board.Result {
	switch {
	case l.Ending.Drawn():
		return board.Drawn
	case l.Lineup.IsPerson(l.Ending.Winner):
		return board.Won
	}
	return board.Lost
}

// pass explains why a side is to move twice running.
func (l Line) pass() string {
	if l.Last.IsPlacement() && l.Last.Side == l.Turn {
		return text.Of("{side} have no square to place on, and pass.", text.Side(l.Kind, l.Turn.Opponent()))
	}
	return ""
}

// Refused says why the last tap did nothing, and is empty if it did something.
func (l Line) Refused() string {
	kind, side, jump := l.Kind, text.Side(l.Kind, l.Turn), l.Need == board.NeedJump
	switch {
	case l.Refusal == board.NotRefused:
		return ""
	case l.Rule != nil:
		return text.Of("Not so: {cause}.", text.Cause(l.Rule))
	case l.Need == board.NeedPlacement && l.Refusal == board.EmptySquare:
		return text.Of("Not there: a dime may not stand directly left of a penny.")
	case l.Need == board.NeedPlacement:
		return text.Of("That square is taken: tap a lit one.")
	case l.Need == board.NeedNextHopOrStop:
		return text.Of("Tap the lit square to jump on, or Stop here.")
	case l.Need == board.NeedNextHop:
		return text.Of("The jump must go on: tap a lit square.")
	case l.Refusal == board.OtherSidesPiece && jump:
		return text.ByPieces(kind, "To jump, tap an outlined piece, then the square where it lands.", "To jump, tap an outlined coin, then the square where it lands.")
	case l.Refusal == board.OtherSidesPiece && !l.Lineup.Opponent.IsElsewhere():
		return text.ByPieces(kind, "That piece must wait: {side} is to move.", "That coin must wait: {side} are to move.", side)
	case l.Refusal == board.OtherSidesPiece:
		return text.ByPieces(kind, "That piece is not yours: you are playing {side}.", "That coin is not yours: you are playing {side}.", side)
	case l.Refusal == board.OwnPiece && jump:
		return text.ByPieces(kind, "That piece cannot move: a jump is compulsory.", "That coin cannot move: a jump is compulsory.")
	case l.Refusal == board.OwnPiece:
		return text.ByPieces(kind, "That piece is blocked: it has nowhere to go.", "That coin is blocked: it has nowhere to go.")
	case jump:
		return text.ByPieces(kind, "The piece cannot go there: a jump is compulsory.", "The coin cannot go there: a jump is compulsory.")
	}
	return text.ByPieces(kind, "The piece cannot go there.", "The coin cannot go there.")
}

// result says who won and why.
func (l Line) result() string {
	switch {
	case l.Ending.Cause == game.NoProgress:
		return text.Plural(l.DrawMoves, "Draw: {n} move each with no capture and no move by a man.", "Draw: {n} moves each with no capture and no move by a man.")
	case l.Ending.Cause == game.Repeated:
		return text.Of("Draw by repetition: the same position three times.")
	case l.Ending.Cause == game.Agreed:
		return text.Of("Draw by agreement.")
	case l.Result() == board.Won:
		return text.Sentences(l.Winner(), l.WhyLost())
	case l.Lineup.Opponent == game.Link && l.Ending.Cause == game.Resigned:
		return text.Of("You resigned.")
	case l.Ending.Cause == game.Resigned:
		return text.Of("The computer wins: you resigned.")
	case l.Lineup.Opponent == game.Link:
		return text.Of("Your friend wins: {why}", l.WhyLost())
	}
	return text.Of("The computer wins: {why}", l.WhyLost())
}

// Winner congratulates the person who has won.
func (l Line) Winner() string {
	winner := l.Ending.Winner
	switch {
	case l.Lineup.Opponent.IsElsewhere():
		return text.Of("You win!")
	case l.Lineup.Names[winner] != "":
		return text.Of("{name} wins!", l.Name(winner))
	}
	return text.ByPieces(l.Kind, "{side} wins!", "{side} win!", l.Name(winner))
}

// WhyLost says how a game that was not drawn came to its end.
func (l Line) WhyLost() string {
	loser, stuck := l.Ending.Winner.Opponent(), l.Ending.Winner.Opponent()
	if l.Kind.Giveaway() {
		stuck = l.Ending.Winner
	}
	switch l.Ending.Cause {
	case game.NoPieces:
		return text.ByPieces(l.Kind, "{side} has no pieces left.", "{side} have no coins left.", text.Side(l.Kind, stuck))
	case game.Blocked:
		return text.ByPieces(l.Kind, "{side} is blocked, with no legal move.", "{side} are blocked, with no legal move.", text.Side(l.Kind, stuck))
	case game.OutOfTime:
		return text.Of("{side} ran out of time.", l.Name(loser))
	default:
		return text.Of("{side} resigned.", l.Name(loser))
	}
}
