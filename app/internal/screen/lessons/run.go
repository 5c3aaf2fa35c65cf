package lessons

import (
	"slices"

	"doublecorner/app/internal/exercise"
	"doublecorner/app/internal/progress"
)

// run is a lesson being taken.
type run struct {
	exercise *exercise.Exercise
	lesson   lesson
	// step is the index of the one on the board.
	step int

	// later are the lessons that follow this one.
	later    []lesson
	progress *progress.Store
	coach    exercise.Coach
}

// newRun begins a lesson. It returns nil if there is none of that name.
func newRun(all courses, id progress.LessonID, store *progress.Store, coach exercise.Coach) *run {
	lessons := all.lessons()
	i := slices.IndexFunc(lessons, func(l lesson) bool { return l.ID == id })
	if i < 0 {
		return nil
	}
	r := &run{lesson: lessons[i], later: lessons[i+1:], progress: store, coach: coach}
	r.setOut()
	return r
}

// setOut counts the lesson as taken at the end of its last step, however much help that needed.
func (r *run) setOut() {
	var listener exercise.Listener
	if r.step == len(r.lesson.Steps)-1 {
		listener.Done = func() { r.progress.FinishLesson(r.lesson.ID) }
	}
	r.exercise = exercise.New(r.lesson.Steps[r.step].task(), r.coach, listener)
}

// next goes on to the next step, or the next lesson, and reports whether there was one.
func (r *run) next() bool {
	switch {
	case r.step+1 < len(r.lesson.Steps):
		r.step++
	case len(r.later) > 0:
		r.lesson, r.later, r.step = r.later[0], r.later[1:], 0
	default:
		return false
	}
	r.exercise.Pause()
	r.setOut()
	return true
}
