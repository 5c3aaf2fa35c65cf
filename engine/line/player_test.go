package line_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine/line"
)

func choose(t rapid.TB, p line.Position, level line.Level, seed uint64) line.Choice {
	t.Helper()
	choice, err := line.Choose(context.Background(), p, level, seed)
	if err != nil || !slices.Contains(p.Moves(), choice.Move) {
		t.Fatalf("level %d in %v: got %v, %v", level, p, choice.Move, err)
	}
	return choice
}

func TestHardIsPerfectWhereItIsPromised(t *testing.T) {
	var starts []line.Position
	for n := 1; n <= 8; n++ {
		starts = append(starts, parse(t, fmt.Sprintf("%d-1-%d", n, n), line.Compulsory))
	}
	for squares := 1; squares <= 12; squares++ {
		starts = append(starts, negotiate(t, squares, line.Compulsory))
	}
	for seed, p := range starts {
		for want := analyse(t, p, line.Limits{}).Value; !p.Outcome().Over; want.Plies-- {
			choice := choose(t, p, line.Hard, uint64(seed))
			if choice.Value != want || !want.Timed {
				t.Fatalf("%v: got %+v, want %+v", p, choice.Value, want)
			}
			p = p.Play(choice.Move)
		}
	}
}

func TestHardSaysWhenItEstimates(t *testing.T) {
	if got := choose(t, parse(t, hopeless, line.Optional), line.Hard, 1).Value; got != (line.Value{}) {
		t.Errorf("got %+v", got)
	}
}

func TestChoicesAreLegalAndRepeatable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, seed := anyPosition(t, 14), rapid.Uint64().Draw(t, "seed")
		for level := line.Easy; level <= line.Hard; level++ {
			if p.Outcome().Over {
				if _, err := line.Choose(t.Context(), p, level, seed); err == nil {
					t.Fatalf("a move was chosen in %v", p)
				}
			} else if first, second := choose(t, p, level, seed), choose(t, p, level, seed); first != second {
				t.Fatalf("%v: %v, then %v", p, first, second)
			}
		}
	})
}
