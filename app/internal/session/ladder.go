package session

import (
	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// climb moves the player on the ladder.
func (s *State) climb(ending game.Ending) {
	if s.Current.Opponent == game.MatchMe {
		s.Current.Climbed, s.Ladder = new(s.Ladder), s.Ladder.After(s.Current.result(ending))
	}
}

// unclimb takes a result back, unless later games have moved the player since.
func (s *State) unclimb(ending game.Ending) {
	if before := s.Current.Climbed; before != nil && s.Ladder == before.After(s.Current.result(ending)) {
		s.Ladder = *before
	}
	s.Current.Climbed = nil
}

// result is the player's; between friends, the first side's.
func (g SavedGame) result(ending game.Ending) coach.Result {
	switch {
	case ending.Drawn():
		return coach.Drew
	case g.Opponent.IsComputer() && ending.Winner == g.Player, !g.Opponent.IsComputer() && ending.Winner == game.First:
		return coach.Won
	}
	return coach.Lost
}

// Rung is the strength at which MatchMe will play its next game.
func (s *Session) Rung() coach.Rung { return s.state.Ladder.Rung() }
