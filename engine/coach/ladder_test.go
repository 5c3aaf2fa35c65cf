package coach_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine"
	"doublecorner/engine/coach"
	"doublecorner/engine/internal/experiment/ladder"
	"doublecorner/engine/internal/match"
)

func TestTheLadderStridesUntilItHasTurnedTwice(t *testing.T) {
	var l coach.Ladder
	rungs := []coach.Rung{l.Rung()}
	for _, result := range []coach.Result{coach.Won, coach.Won, coach.Lost, coach.Lost, coach.Won, coach.Drew, coach.Won} {
		l = l.After(result)
		rungs = append(rungs, l.Rung())
	}
	if want := []coach.Rung{5, 8, 11, 9, 7, 8, 8, 9}; !slices.Equal(rungs, want) || rungs[0] >= coach.RungOf(engine.Easy) {
		t.Errorf("got %v, want %v", rungs, want)
	}
}

func TestAnyLadderMovesWithTheResultAndStaysOnItsRungs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before := rapid.Make[coach.Ladder]().Draw(t, "ladder")
		result := coach.Result(rapid.IntRange(-1, 1).Draw(t, "result"))
		from, to := before.Rung(), before.After(result).Rung()
		stuck := from == to && result != coach.Drew && from != map[coach.Result]coach.Rung{coach.Won: coach.Top, coach.Lost: 1}[result]
		if to < 1 || to > coach.Top || int(to-from)*int(result) < 0 || stuck {
			t.Fatalf("%+v went from %d to %d after %d", before, from, to, result)
		}
	})
}

// The command "ladder" measures every rung, and players up to the top one, which takes half an hour.
func TestAWeakPlayerSettlesAtAnEvenScore(t *testing.T) {
	t.Parallel()
	experiment := ladder.Experiment{Coach: newCoach(), Games: 4, Seed: 1}
	climb, err := experiment.Climb(ladder.Player{Name: "the novice", Player: match.Novice()})
	if err != nil || min(climb.AtLimit, climb.After) < 0.4 || max(climb.AtLimit, climb.After) > 0.6 {
		t.Errorf("got %+v, %v", climb, err)
	}
}
