package session

import (
	"slices"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
)

// maxRecent bounds what is written to storage on every move.
const maxRecent = 10

// Recent lists the games that Resume can bring back, the latest first.
func (s *Session) Recent() (games []live.Saved) {
	for _, place := range s.state.resumable() {
		games = append(games, s.state.Recent[place])
	}
	return games
}

// Resume brings back one of the games that Recent lists.
func (s *Session) Resume(index int) {
	if places := s.state.resumable(); index < len(places) {
		s.resume(places[index])
	}
}

func (s *Session) resume(place int) {
	g := s.state.Recent[place]
	s.state.Recent = slices.Delete(s.state.Recent, place, place+1)
	s.state.Current.Displacing = false
	g.Displacing = s.setAside()
	s.state.keepSetup(g.Setup)
	s.begin(g.UnderRepetition(s.state.repetitionIn(g)))
}

// setAside adds the game to the recent ones if someone might want to finish it. It reports whether the latest of
// those is now the last that the player was at.
func (s *Session) setAside() bool { return s.setAsideIf(s.worthKeeping()) }

// setAsideIf keeps a game that is over only if its end has yet to be sent.
func (s *Session) setAsideIf(wanted bool) bool {
	if wanted && !s.state.Current.Closed() {
		s.addRecent()
		return true
	}
	return s.state.Current.Displacing && !s.Game.Begun()
}

// OffersResume reports whether the game that this one replaced should be one tap away.
func (s *Session) OffersResume() bool {
	current := s.state.Current
	untouched := !s.Game.Begun() || current.Opponent == game.Link && s.Game.Turn() == current.Player && !s.Game.Over()
	return current.Displacing && len(s.state.Recent) > 0 && untouched && !s.Game.Proposing() && !s.state.Recent[0].Over()
}

// addRecent makes room in a full list by dropping the oldest game that is over or not begun, or else the oldest.
// A game by link takes no room, since a friend is waiting on it.
func (s *Session) addRecent() {
	s.Clock.stop()
	recent := s.state.Recent
	if s.state.isFull() {
		spare := -1
		for i, g := range recent {
			if g.Opponent != game.Link && (!g.Unfinished() || spare < 0 || recent[spare].Unfinished()) {
				spare = i
			}
		}
		recent = slices.Delete(recent, spare, spare+1)
	}
	s.state.Recent = slices.Insert(recent, 0, s.state.Current)
}

func (s *State) isFull() bool {
	return len(slices.DeleteFunc(slices.Clone(s.Recent), func(g live.Saved) bool { return g.Opponent == game.Link })) >= maxRecent
}

// resumable lists the places of the recent games that can go on. Format 1 kept finished ones too.
func (s *State) resumable() (places []int) {
	for place, g := range s.Recent {
		if !g.Closed() {
			places = append(places, place)
		}
	}
	return places
}
