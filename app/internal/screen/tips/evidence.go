package tips

import (
	"sort"

	"doublecorner/app/internal/text"
	"doublecorner/engine/coach"
)

// evenScore is what a habit scores that makes no difference.
const evenScore = 50

// loadEvidence lists the habits with the most helpful first. Every verdict and figure on the screen comes from it.
func loadEvidence() coach.Evidence {
	e := coach.Tips()
	sort.SliceStable(e.Habits, func(i, j int) bool { return e.Habits[i].Score > e.Habits[j].Score })
	return e
}

// effect is clear only if the habit's interval leaves out an even score.
func effect(habit coach.Habit) string {
	switch {
	case habit.Low > evenScore:
		return text.Of("Helped")
	case habit.High < evenScore:
		return text.Of("Hurt")
	}
	return text.Of("No clear effect")
}

func advice(habit coach.Habit) string { return text.Prose(habit.Advice).String() }

func summary(e coach.Evidence) string {
	var failed []string
	for _, habit := range e.Habits {
		if habit.Low <= evenScore {
			failed = append(failed, text.Of("“{advice}”", advice(habit)))
		}
	}
	if len(failed) == 0 {
		return text.Of("Every one of these habits helped.")
	}
	return text.Of("{tips} did not hold up. The others did.", text.List(failed))
}

func method(e coach.Evidence) string {
	return text.Of("A modest computer player took up each habit in turn, and played {count} games against itself without it. "+
		"It sees each exchange to the end, but plans nothing. A strong player, or a person, may get more or less from the same advice.",
		text.Thousands(e.Games))
}

func loneKing(e coach.Evidence) string {
	corner, elsewhere := e.Refuges[0].Plies, min(e.Refuges[1].Plies, e.Refuges[2].Plies)
	return text.Of("Against two kings, a lone king lasts {ratio} times as long in a double corner or the centre as in a single corner.",
		text.Decimal(elsewhere/corner, 1))
}
