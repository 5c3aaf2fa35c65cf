package stats

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/exercise"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// retry goes through the positions in which the player made one kind of mistake.
type retry struct {
	route route.Retry
	tally
	// index is that of the mistake on the board.
	index    int
	exercise *exercise.Exercise
	progress *progress.Store
	coach    exercise.Coach
}

// newRetry returns nil if the player has made no mistake of the kind.
func newRetry(to route.Retry, store *progress.Store, coach exercise.Coach) *retry {
	for _, t := range tallies(store.Progress().Mistakes) {
		if slices.Contains(t.reasons, to.Reason) {
			r := &retry{route: to, tally: t, progress: store, coach: coach}
			r.setOut()
			return r
		}
	}
	return nil
}

func (r *retry) puzzle() puzzle.Puzzle { return r.mistakes[r.index].Puzzle }

func (r *retry) setOut() {
	p := r.puzzle()
	r.exercise = exercise.New(exercise.PuzzleTask(p), r.coach, exercise.Listener{Graded: func(outcome puzzle.Outcome) { r.progress.Record(p, outcome) }})
}

func (r *retry) isLast() bool { return r.index == len(r.mistakes)-1 }

func (r *retry) next() {
	if !r.isLast() {
		r.exercise.Pause()
		r.index++
		r.setOut()
	}
}

func (s *Screen) retryLayout() widget.BoardLayout {
	r, labels := s.retry, s.env.Labels()
	heading := text.Of("From your games: {number} of {count}", text.Number(r.index+1), text.Number(len(r.mistakes)))
	layout := r.exercise.Layout(heading, exercise.PuzzleCaptions(r.puzzle(), labels), labels, s.env.Moved)
	onward := r.exercise.NextButton(text.Of("Next"), r.next)
	if r.isLast() {
		onward = r.exercise.NextButton(text.Of("Finish"), s.env.Back)
	}
	layout.Panel = append(layout.Panel, app.Div().Class("standing").Body(app.Div().Class("card record spare").Body(
		chart.Figure(text.Of("The habit to learn"), ""), widget.Paragraph(r.advice), s.drawPractice(r.mistakeKind),
	)))
	layout.Title, layout.Controls = r.name, append(layout.Controls, onward)
	return layout
}
