package learn

import (
	"slices"

	"doublecorner/app/internal/play"
)

// Journal keeps the progress. It reads before every change, so that two tabs add to each other's.
type Journal struct {
	saver    play.Saver[Progress]
	today    func() Day
	progress Progress
}

// NewJournal returns a journal that has read nothing yet.
func NewJournal(saver play.Saver[Progress], today func() Day) *Journal {
	return &Journal{saver: saver, today: today, progress: Progress{Rating: firstRating}}
}

// Progress is as it was last read or changed.
func (j *Journal) Progress() Progress { return j.progress }

// Read catches up with what any tab has saved.
func (j *Journal) Read() Progress {
	j.saver.Load(func(saved Progress) error {
		err := saved.Validate()
		if err == nil {
			j.progress = saved
		}
		return err
	})
	return j.progress
}

// Today is the journal's date.
func (j *Journal) Today() Day { return j.today() }

func (j *Journal) change(edit func(*Progress)) {
	j.Read()
	edit(&j.progress)
	j.saver.Save(j.progress)
}

func (j *Journal) pass(lesson LessonID) {
	j.change(func(p *Progress) { p.Lessons = union(p.Lessons, []LessonID{lesson}) })
}

// Remember has a puzzle come back tomorrow, unless it is coming back already.
func (j *Journal) Remember(puzzle Puzzle) {
	j.change(func(p *Progress) { p.keep(Card{Puzzle: puzzle, Due: j.today() + waits[0]}) })
}

// record notes a try. Only the first at a puzzle moves the rating, and only one on its day moves a card on.
func (j *Journal) record(puzzle Puzzle, solved bool) {
	j.change(func(p *Progress) {
		if puzzle.Played == "" {
			if !slices.Contains(p.Seen, puzzle.ID) {
				p.rate(puzzle.Rating, solved)
			}
			p.see(puzzle.ID)
		}
		i, card := p.card(puzzle.ID), Card{Puzzle: puzzle}
		if solved && (i < 0 || p.Cards[i].Due > j.today()) {
			return
		}
		if solved {
			card.Streak = p.Cards[i].Streak + 1
		}
		if i >= 0 {
			p.Cards = slices.Delete(p.Cards, i, i+1)
		}
		if card.Streak < len(waits) {
			card.Due = j.today() + waits[card.Streak]
			p.keep(card)
		}
	})
}

// Restore adds a backup's progress to this device's.
func (j *Journal) Restore(backup Progress) { j.change(func(p *Progress) { *p = p.Merge(backup) }) }

func union[T comparable](own, others []T) []T {
	for _, item := range others {
		if !slices.Contains(own, item) {
			own = append(own, item)
		}
	}
	return own
}
