package learn

import "slices"

// Class is a lesson being taken.
type Class struct {
	*Exercise
	Lesson Lesson
	// Task is the index of the one on the board.
	Task int

	journal *Journal
	coach   Coach
}

func lessons() (all []Lesson) {
	for _, course := range Courses() {
		all = append(all, course.Lessons...)
	}
	return all
}

// NextLesson is the first that has not been taken, if any is left.
func (p Progress) NextLesson() (Lesson, bool) {
	left := slices.DeleteFunc(lessons(), func(l Lesson) bool { return slices.Contains(p.Lessons, l.ID) })
	return append(left, Lesson{})[0], len(left) > 0
}

// NewClass begins a lesson, if there is one of that name.
func NewClass(id LessonID, journal *Journal, coach Coach) (*Class, bool) {
	all := lessons()
	i := slices.IndexFunc(all, func(l Lesson) bool { return l.ID == id })
	if i < 0 {
		return nil, false
	}
	c := &Class{journal: journal, coach: coach}
	c.begin(all[i], 0)
	return c, true
}

// begin counts the lesson as taken at the end of its last task, however much help that needed.
func (c *Class) begin(lesson Lesson, task int) {
	c.Lesson, c.Task = lesson, task
	c.Exercise = NewExercise(lesson.Tasks[task], c.coach, func(bool) {})
	if task == len(lesson.Tasks)-1 {
		c.finished = func() { c.journal.pass(lesson.ID) }
	}
}

// Next goes on to the next task, or the next lesson, and reports whether there was one.
func (c *Class) Next() bool {
	c.Leave()
	all := lessons()
	next := 1 + slices.IndexFunc(all, func(l Lesson) bool { return l.ID == c.Lesson.ID })
	switch {
	case c.Task+1 < len(c.Lesson.Tasks):
		c.begin(c.Lesson, c.Task+1)
	case next < len(all):
		c.begin(all[next], 0)
	default:
		return false
	}
	return true
}
