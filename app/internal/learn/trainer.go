package learn

import (
	"slices"

	"doublecorner/app/internal/play"
	"doublecorner/engine/coach"
)

// Source is where a puzzle on the trainer's board came from.
type Source uint8

// The sources.
const (
	Fresh Source = iota
	Daily
	Returned
)

// Trainer serves one puzzle after another: the cards that are due, and then new ones near the player's rating.
type Trainer struct {
	// Exercise is nil while a puzzle is on its way, and after Err.
	*Exercise
	Err    error
	Puzzle Puzzle
	Source Source
	Filter Filter
	// Gain is what the puzzle did to the rating, and Missed whether it will come back.
	Gain   coach.Rating
	Missed bool

	journal *Journal
	coach   Coach
	cancel  play.Cancel
	// skipped are the cards that the player has put off.
	skipped []PuzzleID
}

// NewTrainer returns a trainer with no puzzle yet.
func NewTrainer(journal *Journal, coach Coach) *Trainer {
	return &Trainer{journal: journal, coach: coach, cancel: func() {}}
}

// Daily sets out the puzzle that everyone gets today.
func (t *Trainer) Daily() { t.fetch(Daily, Wish{Day: t.journal.Today()}) }

// Narrow sets out a puzzle of another kind.
func (t *Trainer) Narrow(filter Filter) {
	t.Filter = filter
	t.Serve()
}

// Next goes on. A puzzle that was not tried is skipped, at no cost to the rating.
func (t *Trainer) Next() {
	switch {
	case t.Exercise == nil || t.settled || t.Source == Daily:
	case t.Source == Returned:
		t.skipped = append(t.skipped, t.Puzzle.ID)
	default:
		t.journal.change(func(p *Progress) { p.see(t.Puzzle.ID) })
	}
	t.Serve()
}

// Serve sets out the puzzle whose turn it is.
func (t *Trainer) Serve() {
	progress := t.journal.Read()
	due := slices.DeleteFunc(progress.Due(t.journal.Today()), func(c Card) bool { return slices.Contains(t.skipped, c.ID) })
	if len(due) > 0 && t.Filter.Theme == "" && t.Filter.Grades == nil {
		t.clear(Returned)
		t.setOut(due[0].Puzzle)
		return
	}
	t.fetch(Fresh, Wish{Filter: t.Filter, Rating: progress.Rating, Seen: progress.Seen})
}

func (t *Trainer) clear(source Source) {
	if t.cancel(); t.Exercise != nil {
		t.Leave()
	}
	t.Exercise, t.Err, t.Source, t.Gain, t.Missed = nil, nil, source, 0, false
}

func (t *Trainer) fetch(source Source, wish Wish) {
	t.clear(source)
	t.cancel = t.coach.Puzzle(wish, func(puzzle Puzzle, err error) {
		if t.Err = err; err == nil {
			t.setOut(puzzle)
		}
	})
}

func (t *Trainer) setOut(puzzle Puzzle) {
	t.Puzzle = puzzle
	t.Exercise = NewExercise(puzzle.Task(), t.coach, func(unaided bool) {
		before := t.journal.Read().Rating
		t.journal.record(puzzle, unaided)
		t.Gain, t.Missed = t.journal.Progress().Rating-before, !unaided
	})
	if today := t.journal.Today(); t.Source == Daily {
		t.finished = func() { t.journal.change(func(p *Progress) { p.Daily = today }) }
	}
}
