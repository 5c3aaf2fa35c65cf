package session

import (
	"cmp"

	"doublecorner/app/internal/clock"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/solved"
)

// Choices is who plays the next new game, and how.
type Choices struct {
	Terms
	// Names, FaceToFace and Hints are for two friends. The score is kept for the first of the names.
	Names      [2]string `json:"names,omitzero"`
	FaceToFace bool      `json:"faceToFace,omitempty"`
	Hints      bool      `json:"hints,omitempty"`
}

// Terms are the choices that a game keeps once it has begun.
type Terms struct {
	// Opponent is stored only while new terms wait for a game. Otherwise it is that of the game on the board.
	Opponent game.Opponent `json:"opponent,omitempty"`
	Side     SideChoice    `json:"side,omitempty"`
	// Handicap is for games against the computer, and FriendHandicap for the others.
	Handicap       game.Handicap `json:"handicap,omitzero"`
	FriendHandicap game.Handicap `json:"friendHandicap,omitzero"`
	Clock          clock.Control `json:"clock,omitzero"`
	// FriendSide is the side of the first of two friends.
	FriendSide game.Side `json:"friendSide,omitempty"`
}

// ActiveHandicap is the handicap that goes with the opponent.
func (t *Terms) ActiveHandicap() *game.Handicap {
	if t.Opponent.IsElsewhere() {
		return &t.Handicap
	}
	return &t.FriendHandicap
}

// namesBySide orders the friends' names for a game in which the first of them has a side.
func (c Choices) namesBySide(first game.Side) [2]string {
	return [2]string{c.Names[first], c.Names[first.Opponent()]}
}

// SideChoice is the side that the player takes against the computer.
type SideChoice string

// The choices of side, spelled as they are stored.
const (
	TakeTurns    SideChoice = ""
	AlwaysFirst  SideChoice = "first"
	AlwaysSecond SideChoice = "second"
	// WinningSide is the one that wins with best play, where the app's tables know it.
	WinningSide SideChoice = "winning"
)

// in is the chosen side in a game from a setup, or for a player who takes turns, the one whose turn it is.
func (c SideChoice) in(setup game.Setup, inTurn game.Side) game.Side {
	switch c {
	case AlwaysFirst:
		return game.First
	case AlwaysSecond:
		return game.Second
	case WinningSide:
		if value := solved.Value(setup); value.Known {
			return game.LineSide(value.Winner)
		}
	case TakeTurns:
	}
	return inTurn
}

func (c Choices) validate(kind game.Kind) error {
	return cmp.Or(cmp.Or(c.Opponent, game.Friend).Validate(kind),
		c.Handicap.Validate(), c.FriendHandicap.Validate(), c.Clock.Validate(), c.FriendSide.Validate())
}

// Choices returns what New game would start with.
func (s *Session) Choices() Choices { return s.state.nextChoices() }

func (s *State) nextChoices() Choices {
	choices := s.Choices
	choices.Opponent = cmp.Or(choices.Opponent, s.Current.Opponent)
	return choices
}

// Choose changes some of the choices. A game that has begun goes on with its own terms and names.
func (s *Session) Choose(change func(*Choices)) {
	s.Reload()
	before, after := s.Choices(), s.Choices()
	change(&after)
	newTerms := after.Terms != before.Terms
	if !newTerms {
		after.Opponent = s.state.Choices.Opponent
	}
	s.state.Choices = after
	if current := &s.state.Current; !current.Opponent.IsElsewhere() {
		current.Hints = after.Hints
		if !s.Game.Begun() {
			current.Names = after.namesBySide(current.FriendSide)
		}
	}
	switch {
	case !newTerms || s.Game.Begun() || s.state.Current.Pair.Game == live.SecondGame:
		s.save()
	case s.state.Current.Pair.Game == live.FirstGame:
		s.replaceGame(s.maker.ballot(s.state.Current.Ballot, after.Side.in(s.state.Current.Setup, s.state.Current.Player), s.state.Current.Pair))
	case s.state.Current.Given > 0 && after.Side == before.Side:
		s.replaceGame(s.maker.again(s.state.Current.Player))
	case s.state.isSetUp():
		s.replaceGame(s.maker.again(after.Side.in(s.state.Current.Setup, s.state.Current.Player)))
	default:
		s.restart(s.state.Setup)
	}
}

// Rename gives the chosen names to the friends in a game that is still being played.
func (s *Session) Rename() {
	if current := &s.state.Current; !current.Opponent.IsElsewhere() && !s.Game.Over() {
		current.Names = s.state.Choices.namesBySide(current.FriendSide)
		s.commit()
	}
}

// Fresh reports whether the board holds just the start of a game under the present choices.
func (s *Session) Fresh() bool { return !s.worthKeeping() && s.state.Choices.Opponent == "" }

// replaceGame puts a game in place of one that nobody has played in.
func (s *Session) replaceGame(g live.Saved) {
	g.Displacing, g.Flipped = s.state.Current.Displacing, s.state.Current.Flipped
	s.begin(g)
}

// worthKeeping reports whether the game holds anything that New game could not make again.
func (s *Session) worthKeeping() bool {
	return s.Game.Begun() || s.state.isSetUp() || s.state.Current.Pair != live.Pair{}
}

// isSetUp reports whether the game started from a position that New game would not make again.
func (s *State) isSetUp() bool {
	g := s.Current
	return g.Given > 0 || g.Start != s.Setup.Start && g.Handicap.Men == 0 && g.Ballot == 0
}
