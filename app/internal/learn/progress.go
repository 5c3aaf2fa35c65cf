package learn

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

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
	p.Cards = slices.Clone(p.Cards)
	return p.Repair()
}

// Repair drops the cards that cannot be set out, and returns what was wrong with one of them.
func (p *Progress) Repair() (damage error) {
	p.Cards = slices.DeleteFunc(p.Cards, func(card Card) bool {
		err := card.validate()
		if card.Streak < 0 || card.Streak >= len(waits) {
			err = errors.New("a puzzle has an impossible run of successes")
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
