package session

import (
	"cmp"
	"maps"
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/engine/coach"
)

// maxFinished bounds what is written to storage on every move.
const maxFinished = 200

// Merge adds the results and the unfinished games of an older state, from which this one was not made.
func (s State) Merge(older State) State {
	if s.validate(s.Setup.Kind) != nil || older.validate(s.Setup.Kind) != nil {
		return s
	}
	s.Scores, s.Recent = maps.Clone(s.Scores), slices.Clone(s.Recent)
	s.addResults(older)
	finished := s.finishedIn(older)
	s.dropCopies(finished)
	s.addGames(older)
	s.noteFinished(finished...)
	return s
}

// addResults takes the higher of each score and mark, and the level of Match me that rests on more games.
func (s *State) addResults(other State) {
	s.Beaten = s.Beaten.with(other.Beaten)
	if other.Scores[game.MatchMe].games() > s.Scores[game.MatchMe].games() || s.MatchMe == (coach.Ladder{}) {
		s.MatchMe = other.MatchMe
	}
	if s.Scores == nil {
		s.Scores = Scores{}
	}
	for opponent, theirs := range other.Scores {
		ours := s.Scores[opponent]
		s.Scores[opponent] = Score{max(ours.Wins, theirs.Wins), max(ours.Draws, theirs.Draws), max(ours.Losses, theirs.Losses)}
	}
}

// finishedIn lists the games that another state has played out and left. Its current game counts as left, unless this
// state has that game's end on the board too.
func (s *State) finishedIn(other State) []game.ID {
	shared := s.Current.ID == other.Current.ID && s.Current.Over()
	if other.Current.ID == "" || shared || !other.Current.Closed() {
		return other.Finished
	}
	return append([]game.ID{other.Current.ID}, other.Finished...)
}

// dropCopies gives up this state's copies of finished games, which would replace their records in the library if they
// were played on. One that is on the board goes on as a game of its own.
func (s *State) dropCopies(finished []game.ID) {
	s.Recent = slices.DeleteFunc(s.Recent, func(g live.Saved) bool { return slices.Contains(finished, g.ID) })
	if slices.Contains(finished, s.Current.ID) && !s.Current.Over() {
		s.Current.ID = game.NewID()
	}
}

// noteFinished takes the latest game first. It may forget the oldest, so it comes after addGames.
func (s *State) noteFinished(ids ...game.ID) {
	for _, id := range slices.Backward(ids) {
		if id != "" && !slices.Contains(s.Finished, id) {
			s.Finished = append([]game.ID{id}, s.Finished[:min(len(s.Finished), maxFinished-1)]...)
		}
	}
}

func (s *State) addGames(other State) {
	for _, g := range append([]live.Saved{other.Current}, other.Recent...) {
		if s.lacks(g) && (g.Opponent == game.Link || !s.isFull()) {
			s.Recent = append(s.Recent, g)
		}
	}
}

// lacks reports whether a game could be played on, and is neither the current one nor a recent one, nor has been finished.
func (s *State) lacks(g live.Saved) bool {
	same := func(own live.Saved) bool { return own.ID == g.ID }
	return g.ID != "" && g.Pending() && !same(s.Current) && !slices.ContainsFunc(s.Recent, same) && !slices.Contains(s.Finished, g.ID)
}

// Repair drops the games that do not replay and choices that cannot be, so that they do not cost the scores and the other games.
func (s *State) Repair() (damage error) {
	unplayable := func(g live.Saved) bool {
		err := g.Validate()
		damage = cmp.Or(damage, err)
		return err != nil
	}
	s.Recent = slices.DeleteFunc(s.Recent, unplayable)
	if unplayable(s.Current) {
		s.Current = live.Saved{Opponent: game.Easy}
		s.Current.Setup = s.Setup
	}
	if err := s.Choices.validate(s.Setup.Kind); err != nil {
		s.Choices, damage = Choices{}, err
	}
	return damage
}
