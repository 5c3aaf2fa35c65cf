package play

import (
	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
)

// climb moves the player on the ladder.
func (s *State) climb(ending game.Ending) {
	if s.Match.Opponent == Matched {
		s.Match.Climbed, s.Ladder = new(s.Ladder), s.Ladder.After(s.Match.result(ending))
	}
}

// unclimb takes a result back, unless later games have moved the player since.
func (s *State) unclimb(ending game.Ending) {
	if before := s.Match.Climbed; before != nil && s.Ladder == before.After(s.Match.result(ending)) {
		s.Ladder = *before
	}
	s.Match.Climbed = nil
}

// result is the player's; between friends, the first side's.
func (m Match) result(ending game.Ending) coach.Result {
	switch {
	case ending.Drawn():
		return coach.Drew
	case m.Opponent.IsComputer() && ending.Winner == m.Player, !m.Opponent.IsComputer() && ending.Winner == game.First:
		return coach.Won
	}
	return coach.Lost
}

// Rung is the strength at which Matched will play its next game.
func (c *Club) Rung() coach.Rung { return c.table(game.Checkers).state.Ladder.Rung() }
