package learn

import (
	"cmp"
	"fmt"
	"slices"

	"doublecorner/engine/coach"
)

// Evidence is the experiments on popular advice, in words. Every verdict and figure comes from the results.
type Evidence struct {
	coach.Evidence
	// Summary says which advice did not hold up, Method how the habits were tested, and LoneKing what the tables show.
	Summary, Method, LoneKing string
}

// evenScore is what a habit scores that makes no difference.
const evenScore = 50

// Effect is "Helped", "Hurt" or, if the interval holds an even score, "No clear effect".
func Effect(habit coach.Habit) string {
	switch {
	case habit.Low > evenScore:
		return "Helped"
	case habit.High < evenScore:
		return "Hurt"
	}
	return "No clear effect"
}

// TipsOnTrial lists the habits, the most helpful first.
func TipsOnTrial() Evidence {
	e := Evidence{Evidence: coach.Tips(), Summary: "Every one of these habits helped."}
	slices.SortFunc(e.Habits, func(a, b coach.Habit) int { return cmp.Compare(b.Score, a.Score) })
	var failed []string
	for _, habit := range e.Habits {
		if habit.Low <= evenScore {
			failed = append(failed, "“"+habit.Advice+"”")
		}
	}
	if len(failed) > 0 {
		e.Summary = list(failed) + " did not hold up. The others did."
	}
	e.Method = fmt.Sprintf("A modest computer player took up each habit in turn, and played %s games against itself without it. "+
		"It sees each exchange to the end, but plans nothing. A strong player, or a person, may get more or less from the same advice.",
		thousands(e.Games))
	corner, elsewhere := e.Refuges[0].Plies, min(e.Refuges[1].Plies, e.Refuges[2].Plies)
	e.LoneKing = fmt.Sprintf("Against two kings, a lone king lasts %.1f times as long in a double corner or the centre as in a single corner.", elsewhere/corner)
	return e
}
