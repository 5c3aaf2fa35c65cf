package lessons

import (
	"slices"

	"doublecorner/app/internal/ending"
	"doublecorner/app/internal/exercise"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/text"
)

// lessonCoach is all that a lesson asks of the engine.
type lessonCoach interface {
	exercise.Coach
	Ending(query ending.Query, answer func(fen string, err error)) job.Cancel
}

// run is a lesson being taken.
type run struct {
	exercise *exercise.Exercise
	lesson   lesson
	// step is the index of the one on the board.
	step int
	// fresh is the fresh position that stands in for the step's own, if one does.
	fresh   string
	picking job.Slot
	// played holds the steps that have been played to their end.
	played map[int]bool

	// later are the lessons that follow this one.
	later    []lesson
	progress *progress.Store
	coach    lessonCoach
}

// newRun begins a lesson. It returns nil if there is none of that name.
func newRun(all courses, id progress.LessonID, store *progress.Store, coach lessonCoach) *run {
	lessons := all.lessons()
	i := slices.IndexFunc(lessons, func(l lesson) bool { return l.ID == id })
	if i < 0 {
		return nil
	}
	r := &run{lesson: lessons[i], played: map[int]bool{}, later: lessons[i+1:], progress: store, coach: coach}
	r.setOut()
	return r
}

// setOut counts the lesson as taken once every step has been played, however much help that needed.
func (r *run) setOut() {
	r.exercise = exercise.New(r.current().task(), r.coach, exercise.Listener{Done: func() {
		r.played[r.step] = true
		if len(r.played) == len(r.lesson.Steps) {
			r.progress.FinishLesson(r.lesson.ID)
		}
	}})
}

// next goes on to the next step, or the next lesson, and reports whether there was one.
func (r *run) next() bool {
	switch {
	case r.step+1 < len(r.lesson.Steps):
		r.step++
	case len(r.later) > 0:
		r.lesson, r.later, r.step, r.played = r.later[0], r.later[1:], 0, map[int]bool{}
	default:
		return false
	}
	r.pause()
	r.fresh = ""
	r.setOut()
	return true
}

// current is the step on the board.
func (r *run) current() step {
	s := r.lesson.Steps[r.step]
	if r.fresh != "" {
		s.Position, s.Turns = r.fresh, []turn{{}}
	}
	return s
}

// captions are those of the step on the board.
func (r *run) captions() exercise.Captions {
	s := r.current()
	c := s.captions()
	switch {
	case r.fresh == "" && s.Rule == exercise.Endgame:
		c.Prompts[0] = text.Sentences(text.Of("Play to win."), c.Prompts[0])
	case r.fresh == "":
	case s.Rule == exercise.Hold:
		c.Prompts[0], c.Success = text.Of("A fresh position of the same kind. You can hold the draw."), text.Of("You have held it against perfect play.")
	default:
		c.Prompts[0], c.Success = text.Of("A fresh position of the same kind. You can win it."), text.Of("You have won it against perfect defence.")
	}
	if r.step == len(r.lesson.Steps)-1 && !slices.Contains(r.progress.Progress().Lessons, r.lesson.ID) {
		c.Success = text.Sentences(c.Success, text.Of("To finish the lesson, play the steps that you skipped."))
	}
	return c
}

// pickPosition sets the step out again with a fresh position, or reports why it cannot.
func (r *run) pickPosition(failed func(error)) {
	s := r.current()
	r.picking.Hold(r.coach.Ending(ending.Query{Pattern: s.Pattern, Hold: s.Rule == exercise.Hold}, func(fen string, err error) {
		r.picking.Done()
		if err != nil {
			failed(err)
			return
		}
		r.pause()
		r.fresh = fen
		r.setOut()
	}))
}

func (r *run) pause() {
	r.picking.Cancel()
	r.exercise.Pause()
}
