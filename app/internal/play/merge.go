package play

import (
	"cmp"
	"maps"
	"slices"

	"doublecorner/engine/coach"
)

// Merge adds the results and the unfinished games of an older state, from which this one was not made.
func (s State) Merge(older State) State {
	if s.validate(s.Setup.Kind) != nil || older.validate(s.Setup.Kind) != nil {
		return s
	}
	s.Scores, s.Shelf = maps.Clone(s.Scores), slices.Clone(s.Shelf)
	s.addResults(older)
	s.addGames(older)
	return s
}

// addResults takes the higher of each score, and the ladder that rests on more games.
func (s *State) addResults(other State) {
	if other.Scores[Matched].games() > s.Scores[Matched].games() || s.Ladder == (coach.Ladder{}) {
		s.Ladder = other.Ladder
	}
	if s.Scores == nil {
		s.Scores = Scores{}
	}
	for opponent, theirs := range other.Scores {
		ours := s.Scores[opponent]
		s.Scores[opponent] = Score{max(ours.Wins, theirs.Wins), max(ours.Draws, theirs.Draws), max(ours.Losses, theirs.Losses)}
	}
}

func (s *State) addGames(other State) {
	for _, match := range append([]Match{other.Match}, other.Shelf...) {
		if s.lacks(match) && len(s.Shelf) < shelfSize {
			s.Shelf = append(s.Shelf, match)
		}
	}
}

// lacks reports whether a game could be played on, and is neither on the table nor on its shelf.
func (s *State) lacks(match Match) bool {
	same := func(own Match) bool { return own.ID == match.ID }
	return match.ID != "" && match.unfinished() && !same(s.Match) && !slices.ContainsFunc(s.Shelf, same)
}

// Repair drops the games that do not replay, so that they do not cost the scores and the other games.
func (s *State) Repair() (damage error) {
	unplayable := func(match Match) bool {
		_, err := match.replay()
		damage = cmp.Or(damage, err)
		return err != nil
	}
	s.Shelf = slices.DeleteFunc(s.Shelf, unplayable)
	if unplayable(s.Match) {
		s.Match = Match{Opponent: Easy}
		s.Match.Setup = s.Setup
	}
	return damage
}
