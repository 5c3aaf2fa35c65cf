package session

import (
	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// moveMatchMe moves Match me's level after a game. A game with a handicap says nothing of the player's.
func (s *State) moveMatchMe(ending game.Ending) {
	if s.Current.Opponent == game.MatchMe && s.Current.Handicap.Men == 0 {
		s.Current.MatchMeBefore, s.MatchMe = new(s.MatchMe), s.MatchMe.After(s.Current.Result(ending))
	}
}

// restoreMatchMe takes a result back, unless later games have moved the player since.
func (s *State) restoreMatchMe(ending game.Ending) {
	if before := s.Current.MatchMeBefore; before != nil && s.MatchMe == before.After(s.Current.Result(ending)) {
		s.MatchMe = *before
	}
	s.Current.MatchMeBefore = nil
}

// Rung is the strength at which MatchMe will play its next game.
func (s *Session) Rung() coach.Rung { return s.state.MatchMe.Rung() }
