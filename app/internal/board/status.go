package board

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/text"
)

// Status is how a game stands, as the line under a board reports it.
type Status struct {
	Kind    game.Kind
	Lineup  gameinfo.Lineup
	Turn    game.Side
	Last    game.Move
	Ending  game.Ending
	Need    Need
	Refusal Refusal
	// Rule, if set, is the rule of capture that goes with the refusal.
	Rule error
	// DrawMoves is how many quiet moves each draw the game.
	DrawMoves int
}

// StatusOf describes a game between two people, in which a move is being tapped out.
func StatusOf(g *game.Game, s *Selection) Status {
	return Status{g.Kind(), gameinfo.Lineup{Opponent: game.Friend}, g.Turn(), g.Last(), g.Ending(), s.need(), s.refusal, s.rule, g.DrawMoves()}
}

// String says why a tap did nothing, or else how the game ended, or else what to do.
func (s Status) String() string {
	switch {
	case s.Refusal != NotRefused:
		return s.Refused()
	case s.Ending.Over():
		return s.result()
	case !s.Lineup.IsPerson(s.Turn) && s.Lineup.Opponent == game.Link:
		return text.Sentences(s.pass(), text.Of("Waiting for your friend's link."))
	case !s.Lineup.IsPerson(s.Turn):
		return text.Sentences(s.pass(), text.Of("The computer is thinking…"))
	case s.Need == NeedNextHopOrStop:
		return text.Of("Jump on, or stop here.")
	case s.Need == NeedNextHop:
		return text.Of("Keep jumping: tap the next lit square.")
	}
	return text.Sentences(s.pass(), s.Prompt())
}

// Prompt says whose turn it is.
func (s Status) Prompt() string {
	side, alone := s.Name(s.Turn), s.Lineup.Opponent.IsElsewhere()
	turn := text.Of("{side} to move.", side)
	if alone {
		turn = text.Of("Your move.")
	}
	mustJump := s.Need == NeedJump || s.Need == NeedNextHop
	switch {
	case s.Need == NeedPlacement && alone:
		return text.Of("Place a coin on a lit square.")
	case s.Need == NeedPlacement:
		return text.Of("{side} to place a coin.", side)
	case mustJump && alone:
		return text.Of("Your move: a jump is compulsory.")
	case mustJump:
		return text.Of("{side} to move: a jump is compulsory.", side)
	case s.Last.IsPlacement():
		return text.Sentences(text.Of("Neither side can place, so play begins."), turn)
	}
	return turn
}

// Name is what a friend is called, or else their side.
func (s Status) Name(side game.Side) string {
	if s.Lineup.Opponent.IsElsewhere() {
		return text.Side(s.Kind, side)
	}
	return text.Player(s.Kind, s.Lineup, side)
}

// Result is how the game went, once it is over.
func (s Status) Result() Result {
	switch {
	case s.Ending.Drawn():
		return Drawn
	case s.Lineup.IsPerson(s.Ending.Winner):
		return Won
	}
	return Lost
}

// pass explains why a side is to move twice running.
func (s Status) pass() string {
	if s.Last.IsPlacement() && s.Last.Side == s.Turn {
		return text.Of("{side} have no square to place on, and pass.", text.Side(s.Kind, s.Turn.Opponent()))
	}
	return ""
}

// Refused says why the last tap did nothing, and is empty if it did something.
func (s Status) Refused() string {
	kind, side, jump := s.Kind, text.Side(s.Kind, s.Turn), s.Need == NeedJump
	switch {
	case s.Refusal == NotRefused:
		return ""
	case s.Rule != nil:
		return text.Of("Not so: {cause}.", text.Cause(s.Rule))
	case s.Need == NeedPlacement && s.Refusal == EmptySquare:
		return text.Of("Not there: a dime may not stand directly left of a penny.")
	case s.Need == NeedPlacement:
		return text.Of("That square is taken: tap a lit one.")
	case s.Need == NeedNextHopOrStop:
		return text.Of("Tap the lit square to jump on, or Stop here.")
	case s.Need == NeedNextHop:
		return text.Of("The jump must go on: tap a lit square.")
	case s.Refusal == OtherSidesPiece && jump:
		return text.ByPieces(kind, "To jump, tap an outlined piece, then the square where it lands.", "To jump, tap an outlined coin, then the square where it lands.")
	case s.Refusal == OtherSidesPiece && !s.Lineup.Opponent.IsElsewhere():
		return text.ByPieces(kind, "That piece must wait: {side} is to move.", "That coin must wait: {side} are to move.", side)
	case s.Refusal == OtherSidesPiece:
		return text.ByPieces(kind, "That piece is not yours: you are playing {side}.", "That coin is not yours: you are playing {side}.", side)
	case s.Refusal == OwnPiece && jump:
		return text.ByPieces(kind, "That piece cannot move: a jump is compulsory.", "That coin cannot move: a jump is compulsory.")
	case s.Refusal == OwnPiece:
		return text.ByPieces(kind, "That piece is blocked: it has nowhere to go.", "That coin is blocked: it has nowhere to go.")
	case jump:
		return text.ByPieces(kind, "The piece cannot go there: a jump is compulsory.", "The coin cannot go there: a jump is compulsory.")
	}
	return text.ByPieces(kind, "The piece cannot go there.", "The coin cannot go there.")
}

// result says who won and why.
func (s Status) result() string {
	switch {
	case s.Ending.Cause == game.NoProgress:
		return text.Plural(s.DrawMoves, "Draw: {n} move each with no capture and no move by a man.", "Draw: {n} moves each with no capture and no move by a man.")
	case s.Ending.Cause == game.Repeated:
		return text.Of("Draw by repetition: the same position three times.")
	case s.Ending.Cause == game.Agreed:
		return text.Of("Draw by agreement.")
	case s.Result() == Won:
		return text.Sentences(s.Winner(), s.WhyLost())
	case s.Lineup.Opponent == game.Link && s.Ending.Cause == game.Resigned:
		return text.Of("You resigned.")
	case s.Ending.Cause == game.Resigned:
		return text.Of("The computer wins: you resigned.")
	case s.Lineup.Opponent == game.Link:
		return text.Of("Your friend wins: {why}", s.WhyLost())
	}
	return text.Of("The computer wins: {why}", s.WhyLost())
}

// Winner congratulates the person who has won.
func (s Status) Winner() string {
	winner := s.Ending.Winner
	switch {
	case s.Lineup.Opponent.IsElsewhere():
		return text.Of("You win!")
	case s.Lineup.Names[winner] != "":
		return text.Of("{name} wins!", s.Name(winner))
	}
	return text.ByPieces(s.Kind, "{side} wins!", "{side} win!", s.Name(winner))
}

// WhyLost says how a game that was not drawn came to its end.
func (s Status) WhyLost() string {
	loser, stuck := s.Ending.Winner.Opponent(), s.Ending.Winner.Opponent()
	if s.Kind.Giveaway() {
		stuck = s.Ending.Winner
	}
	switch s.Ending.Cause {
	case game.NoPieces:
		return text.ByPieces(s.Kind, "{side} has no pieces left.", "{side} have no coins left.", text.Side(s.Kind, stuck))
	case game.Blocked:
		return text.ByPieces(s.Kind, "{side} is blocked, with no legal move.", "{side} are blocked, with no legal move.", text.Side(s.Kind, stuck))
	case game.OutOfTime:
		return text.Of("{side} ran out of time.", s.Name(loser))
	default:
		return text.Of("{side} resigned.", s.Name(loser))
	}
}
