package eval

import (
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"doublecorner/engine/data"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/sealed"
)

// scattered yields positions of every size, up to twelve kings a side.
func scattered(yield func(board.Position) bool) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 5000 {
		var sides [2]board.Set
		squares := random.Perm(32)
		for side := range sides {
			for _, n := range squares[12*side:][:1+random.IntN(12)] {
				sides[side] |= board.Square(n + 1)
			}
		}
		crowned := []board.Set{0, board.Set(random.Uint64() & random.Uint64()), board.All}[random.IntN(3)]
		kings := crowned&(sides[0]|sides[1]) | sides[0]&board.RedBackRow | sides[1]&board.BlackBackRow
		if !yield(board.New(sides[0], sides[1], kings, board.Side(random.IntN(2)))) {
			return
		}
	}
}

func builtIn(t *testing.T) *Weights {
	t.Helper()
	w, err := Load(data.Files)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func TestAJudgementIsTheSameFromEitherSideAndWithinTheLimit(t *testing.T) {
	for name, judge := range map[string]func(board.Position) Score{"plain": Plain, "learned": builtIn(t).Evaluate} {
		for p := range scattered {
			if score := judge(p); score != judge(p.Turned()) || max(score, -score) >= Limit {
				t.Fatalf("%s: %+v scores %d, and turned %d", name, p, score, judge(p.Turned()))
			}
		}
	}
}

func TestTheStartIsLevelAndAManIsALead(t *testing.T) {
	start := board.Start()
	manUp := board.New(start.Black(), start.Red()&^board.Square(26), 0, board.Black)
	for name, judge := range map[string]func(board.Position) Score{"plain": Plain, "learned": builtIn(t).Evaluate} {
		if level, ahead, behind := judge(start), judge(manUp), judge(manUp.Pass()); max(level, -level) > Man/5 || ahead < Man/2 || behind > -Man/2 {
			t.Errorf("%s: level %d, a man up %d, a man down %d", name, level, ahead, behind)
		}
	}
}

func TestFeaturesAreDistinctAndInRange(t *testing.T) {
	var active Active
	for p := range scattered {
		found := slices.Sorted(slices.Values(active.Find(p)))
		if last := found[len(found)-1]; last >= Features || len(slices.Compact(slices.Clone(found))) != len(found) {
			t.Fatalf("%+v has features %v", p, found)
		}
		for _, f := range found {
			if kin := Parents(nil, f); len(kin) > 0 && (slices.Min(kin) < Features || slices.Max(kin) >= FeaturesAndParents) {
				t.Fatalf("feature %d has kin %v", f, kin)
			}
		}
	}
}

func TestARunawayIsAManWhomNothingCanStop(t *testing.T) {
	for _, c := range []struct {
		man, guard int
		want       Feature
	}{{26, 21, 8}, {22, 32, 4}, {22, 30, 0}, {17, 28, 2}, {13, 28, 1}, {9, 28, 0}} {
		if got := runaway(board.Square(c.man), board.Square(c.guard), 0) / 16; got != c.want {
			t.Errorf("a man on %d against one on %d: got rows %04b, want %04b", c.man, c.guard, got, c.want)
		}
	}
}

func TestLanesSurvivePackingSummingAndTheFile(t *testing.T) {
	random, w := rand.New(rand.NewPCG(2, 0)), new(Weights)
	var sum Weight
	var want [Lanes]int
	for f := range len(Active{}) {
		var lanes [Lanes]int16
		for lane := range lanes {
			lanes[lane] = []int16{-MostLane, -128, -127, -1, 0, 127, 128, MostLane}[random.IntN(8)]
			want[lane] += int(lanes[lane])
		}
		w[f] = Pack(lanes)
		sum += w[f]
		if got := [Lanes]int{sum.lane(0), sum.lane(1), sum.lane(2), sum.lane(3)}; got != want {
			t.Fatalf("the lanes sum to %v, want %v", got, want)
		}
	}
	if read, err := Load(fstest.MapFS{File: {Data: w.Encode()}}); err != nil || *read != *w {
		t.Errorf("the weights did not read back: %v", err)
	}
}

func TestWeightsOfTheWrongLengthAreRefused(t *testing.T) {
	for _, length := range []Feature{0, Lanes*Features - 1, Lanes*Features + 1} {
		if _, err := Load(fstest.MapFS{File: {Data: sealed.Seal(format, make([]byte, length))}}); err == nil {
			t.Errorf("%d bytes were accepted", length)
		}
	}
}
