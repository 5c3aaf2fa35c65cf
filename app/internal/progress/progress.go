// Package progress keeps what the player has learnt: lessons taken, the puzzle rating, and puzzles that will come back.
package progress

import (
	"cmp"
	"math"
	"slices"

	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/text"
	"doublecorner/engine/coach"
)

// LessonID names a lesson in an address and in saved progress.
type LessonID string

// Progress is all that is remembered of lessons and puzzles.
type Progress struct {
	Lessons []LessonID `json:"lessons,omitempty"`
	// Rating rests on Rated first tries, of which Solved were right.
	Rating coach.Rating `json:"rating"`
	Rated  int          `json:"rated,omitempty"`
	Solved int          `json:"solved,omitempty"`
	// Seen holds the puzzles tried or skipped, the latest last.
	Seen []puzzle.ID `json:"seen,omitempty"`
	// Daily is the last day on which the daily puzzle was finished.
	Daily puzzle.Day `json:"daily,omitempty"`
	Cards []Card     `json:"cards,omitempty"`
}

// Card is a puzzle that was missed, or a mistake, and will come back.
type Card struct {
	puzzle.Puzzle
	Due puzzle.Day `json:"due"`
	// Streak counts the returns in a row on which it was solved.
	Streak int `json:"streak,omitempty"`
}

const (
	firstRating coach.Rating = 600
	// maxCards bounds what is written at each puzzle. Beyond it the oldest card goes.
	maxCards = 200
)

// waits is the days until a card comes back, by its streak. After the last it is done with.
var waits = [...]puzzle.Day{1, 3, 7}

// Validate guarantees that every card can be set out.
func (p Progress) Validate() error {
	p.Cards = slices.Clone(p.Cards)
	return p.Repair()
}

// Repair drops the cards that cannot be set out, and returns what was wrong with one of them.
func (p *Progress) Repair() (damage error) {
	p.Cards = slices.DeleteFunc(p.Cards, func(card Card) bool {
		err := card.Validate()
		if card.Streak < 0 || card.Streak >= len(waits) {
			err = text.Error("a puzzle has an impossible run of successes")
		}
		damage = cmp.Or(damage, err)
		return err != nil
	})
	return damage
}

// Merge adds another state of the progress to this one. The rating is the one that rests on more tries.
func (p Progress) Merge(other Progress) Progress {
	if other.Rated > p.Rated {
		p.Rating, p.Rated, p.Solved = other.Rating, other.Rated, other.Solved
	}
	p.Lessons, p.Seen, p.Daily = union(p.Lessons, other.Lessons), union(p.Seen, other.Seen), max(p.Daily, other.Daily)
	for _, card := range other.Cards {
		if len(p.Cards) < maxCards {
			p.keep(card)
		}
	}
	return p
}

// Due lists the cards whose day has come.
func (p Progress) Due(today puzzle.Day) []Card {
	return slices.DeleteFunc(slices.Clone(p.Cards), func(c Card) bool { return c.Due > today })
}

func (p *Progress) card(id puzzle.ID) int {
	return slices.IndexFunc(p.Cards, func(c Card) bool { return c.ID == id })
}

func (p *Progress) keep(card Card) {
	if p.card(card.ID) < 0 {
		p.Cards = append(p.Cards[max(0, len(p.Cards)+1-maxCards):], card)
	}
}

func (p *Progress) see(id puzzle.ID) {
	p.Seen = append(slices.DeleteFunc(p.Seen, func(seen puzzle.ID) bool { return seen == id }), id)
}

// rate is Elo's rule, with larger steps while little is known.
func (p *Progress) rate(difficulty coach.Rating, solved bool) {
	const lowest = 100
	expected, scored := 1/(1+math.Pow(10, float64(difficulty-p.Rating)/400)), 0.0
	if solved {
		p.Solved, scored = p.Solved+1, 1
	}
	step := max(32, 160/math.Sqrt(float64(1+max(p.Rated, 0))))
	p.Rating, p.Rated = max(p.Rating+coach.Rating(math.Round(step*(scored-expected))), lowest), p.Rated+1
}
