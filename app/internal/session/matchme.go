package session

import (
	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// climb moves Match me's level after a game. A game with a handicap says nothing of their level.
func (s *State) climb(ending game.Ending) {
	if s.Current.Opponent == game.MatchMe && s.Current.Handicap.Men == 0 {
		s.Current.Climbed, s.Ladder = new(s.Ladder), s.Ladder.After(s.Current.Result(ending))
	}
}

// unclimb takes a result back, unless later games have moved the player since.
func (s *State) unclimb(ending game.Ending) {
	if before := s.Current.Climbed; before != nil && s.Ladder == before.After(s.Current.Result(ending)) {
		s.Ladder = *before
	}
	s.Current.Climbed = nil
}

// Rung is the strength at which MatchMe will play its next game.
func (s *Session) Rung() coach.Rung { return s.state.Ladder.Rung() }
