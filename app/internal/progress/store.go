package progress

import (
	"slices"

	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/saved"
)

// Store keeps the progress. It reads before every change, so that two tabs add to each other's.
type Store struct {
	saved    saved.Value[Progress]
	today    func() puzzle.Day
	progress Progress
}

// NewStore returns a store that has read nothing yet.
func NewStore(saved saved.Value[Progress], today func() puzzle.Day) *Store {
	return &Store{saved: saved, today: today, progress: Progress{Rating: firstRating}}
}

// Progress is as it was last read or changed.
func (s *Store) Progress() Progress { return s.progress }

// Read catches up with what any tab has saved.
func (s *Store) Read() Progress {
	s.saved.Load(func(stored Progress) error {
		err := stored.Validate()
		if err == nil {
			s.progress = stored
		}
		return err
	})
	return s.progress
}

// Today is the date where the player is.
func (s *Store) Today() puzzle.Day { return s.today() }

func (s *Store) change(edit func(*Progress)) {
	s.Read()
	edit(&s.progress)
	s.saved.Save(s.progress)
}

// Skip counts a puzzle as seen, at no cost to the rating.
func (s *Store) Skip(id puzzle.ID) { s.change(func(p *Progress) { p.see(id) }) }

// FinishDaily notes that the puzzle of a day has been played to its end.
func (s *Store) FinishDaily(day puzzle.Day) { s.change(func(p *Progress) { p.Daily = day }) }

// FinishLesson notes that a lesson has been taken.
func (s *Store) FinishLesson(lesson LessonID) {
	s.change(func(p *Progress) { p.Lessons = union(p.Lessons, []LessonID{lesson}) })
}

// Remember has a puzzle come back tomorrow, unless it is coming back already.
func (s *Store) Remember(missed puzzle.Puzzle) {
	s.change(func(p *Progress) { p.keep(Card{Puzzle: missed, Due: s.today() + waits[0]}) })
}

// Record notes a try. Only the first at a puzzle moves the rating, and only one on its day moves a card on.
func (s *Store) Record(tried puzzle.Puzzle, solved bool) {
	s.change(func(p *Progress) {
		if tried.Played == "" {
			if !slices.Contains(p.Seen, tried.ID) {
				p.rate(tried.Rating, solved)
			}
			p.see(tried.ID)
		}
		i, card := p.card(tried.ID), Card{Puzzle: tried}
		if solved && (i < 0 || p.Cards[i].Due > s.today()) {
			return
		}
		if solved {
			card.Streak = p.Cards[i].Streak + 1
		}
		if i >= 0 {
			p.Cards = slices.Delete(p.Cards, i, i+1)
		}
		if card.Streak < len(waits) {
			card.Due = s.today() + waits[card.Streak]
			p.keep(card)
		}
	})
}

// Restore adds a backup's progress to this device's.
func (s *Store) Restore(backup Progress) { s.change(func(p *Progress) { *p = p.Merge(backup) }) }

func union[T comparable](own, others []T) []T {
	for _, item := range others {
		if !slices.Contains(own, item) {
			own = append(own, item)
		}
	}
	return own
}
