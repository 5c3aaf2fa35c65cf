package learn

import (
	"errors"
	"math"
	"slices"
	"time"

	"doublecorner/app/internal/play"
	"doublecorner/engine/coach"
)

// Day is a date, as the days since 1970.
type Day int

// Today is the date where the player is.
func Today() Day {
	now := time.Now()
	_, offset := now.Zone()
	return Day((now.Unix() + int64(offset)) / (24 * 60 * 60))
}

// Progress is all that is remembered of lessons and puzzles.
type Progress struct {
	Lessons []LessonID `json:"lessons,omitempty"`
	// Rating rests on Rated first tries, of which Solved were right.
	Rating coach.Rating `json:"rating"`
	Rated  int          `json:"rated,omitempty"`
	Solved int          `json:"solved,omitempty"`
	// Seen holds the puzzles tried or skipped, the latest last.
	Seen []PuzzleID `json:"seen,omitempty"`
	// Daily is the last day on which the daily puzzle was finished.
	Daily Day    `json:"daily,omitempty"`
	Cards []Card `json:"cards,omitempty"`
}

// Card is a puzzle that was missed, or a mistake, and will come back.
type Card struct {
	Puzzle
	Due Day `json:"due"`
	// Streak counts the returns in a row on which it was solved.
	Streak int `json:"streak,omitempty"`
}

const (
	firstRating coach.Rating = 600
	// maxCards bounds what is written at each puzzle. Beyond it the oldest card goes.
	maxCards = 200
)

// waits is the days until a card comes back, by its streak. After the last it is done with.
var waits = [...]Day{1, 3, 7}

// Validate guarantees that every card can be set out.
func (p Progress) Validate() error {
	for _, card := range p.Cards {
		if card.Streak < 0 || card.Streak >= len(waits) {
			return errors.New("a puzzle has an impossible run of successes")
		}
		if err := card.validate(); err != nil {
			return err
		}
	}
	return nil
}

// Due lists the cards whose day has come.
func (p Progress) Due(today Day) []Card {
	return slices.DeleteFunc(slices.Clone(p.Cards), func(c Card) bool { return c.Due > today })
}

func (p *Progress) card(id PuzzleID) int {
	return slices.IndexFunc(p.Cards, func(c Card) bool { return c.ID == id })
}

func (p *Progress) keep(card Card) {
	if p.card(card.ID) < 0 {
		p.Cards = append(p.Cards[max(0, len(p.Cards)+1-maxCards):], card)
	}
}

func (p *Progress) see(id PuzzleID) {
	p.Seen = append(slices.DeleteFunc(p.Seen, func(seen PuzzleID) bool { return seen == id }), id)
}

// rate is Elo's rule, with longer strides while little is known.
func (p *Progress) rate(puzzle coach.Rating, solved bool) {
	const lowest = 100
	expected, scored := 1/(1+math.Pow(10, float64(puzzle-p.Rating)/400)), 0.0
	if solved {
		p.Solved, scored = p.Solved+1, 1
	}
	stride := max(32, 160/math.Sqrt(float64(1+max(p.Rated, 0))))
	p.Rating, p.Rated = max(p.Rating+coach.Rating(math.Round(stride*(scored-expected))), lowest), p.Rated+1
}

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

// Restore adds a backup's progress to this device's. The rating is the one that rests on more tries.
func (j *Journal) Restore(backup Progress) {
	j.change(func(p *Progress) {
		if backup.Rated > p.Rated {
			p.Rating, p.Rated, p.Solved = backup.Rating, backup.Rated, backup.Solved
		}
		p.Lessons, p.Seen, p.Daily = union(p.Lessons, backup.Lessons), union(p.Seen, backup.Seen), max(p.Daily, backup.Daily)
		for _, card := range backup.Cards {
			if len(p.Cards) < maxCards {
				p.keep(card)
			}
		}
	})
}

func union[T comparable](own, others []T) []T {
	for _, item := range others {
		if !slices.Contains(own, item) {
			own = append(own, item)
		}
	}
	return own
}
