package tips

import (
	"strings"
	"testing"

	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen/screentest"
)

func TestTheVerdictsFollowTheIntervals(t *testing.T) {
	evidence := loadEvidence()
	for _, habit := range evidence.Habits {
		if named := strings.Contains(summary(evidence), habit.Advice); named == (effect(habit) == "Helped") || named != (habit.Low <= 50) {
			t.Errorf("%+v is %q, and the summary %q", habit, effect(habit), summary(evidence))
		}
	}
	// The rules page and the lesson both say so.
	if !strings.Contains(summary(evidence), "Advance in groups") || len(evidence.Habits) != 7 || !strings.Contains(loneKing(evidence), "3.3 times") {
		t.Errorf("got %q and %q from %+v", summary(evidence), loneKing(evidence), evidence)
	}
}

func TestEveryHabitAndRefugeIsCharted(t *testing.T) {
	screentest.Run(t, func(_ *testing.T, d *screentest.Device) {
		s, evidence := New(d.Env), loadEvidence()
		d.Enter(s, route.Tips)
		for _, habit := range evidence.Habits {
			d.WantWords(s, habit.Advice+" "+effect(habit)+": ", habit.Prefers)
		}
		for _, refuge := range evidence.Refuges {
			d.WantWords(s, refuge.Place)
		}
		d.Leave(s)
	})
}
