package session

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/opening"
)

// PlayBallot starts the first of two games from a ballot. [Session.Rematch] starts the second.
func (s *Session) PlayBallot(ballot opening.Ballot) {
	s.Reload()
	displacing := s.setAside()
	g := s.maker.ballot(ballot, s.Choices().Side.in(s.state.Setup, game.First), live.Pair{Game: live.FirstGame})
	g.Displacing = displacing
	s.begin(g)
}

// exchangeColours starts the second game of a ballot.
func (s *Session) exchangeColours() {
	first := s.state.Current
	s.setAside()
	if !first.Opponent.IsElsewhere() {
		s.state.Choices.FriendSide = first.FriendSide.Opponent()
	}
	s.begin(s.maker.ballot(first.Ballot, first.NextPlayer(), live.Pair{Game: live.SecondGame, First: first.Result(s.Game.Ending())}))
}
