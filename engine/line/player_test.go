package line_test

import (
	"context"
	"fmt"
	"math/rand/v2"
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

// referee values positions by the rules alone.
type referee map[line.Position]line.Value

func (memo referee) value(p line.Position) line.Value {
	best, ok := memo[p]
	if ok {
		return best
	}
	best = line.Value{Known: true, Winner: p.Turn().Opponent(), Timed: true}
	for _, m := range p.Moves() {
		v := memo.value(p.Play(m))
		v.Plies++
		if wins := v.Winner == p.Turn(); v.Winner != best.Winner && wins || v.Winner == best.Winner && wins == (v.Plies < best.Plies) {
			best = v
		}
	}
	memo[p] = best
	return best
}

func even(t *testing.T, n int, jumps line.Jumps) line.Position {
	t.Helper()
	return parse(t, fmt.Sprintf("%d-1-%d", n, n), jumps)
}

// Hard is asked at every turn, whether the game goes on with its choice or strays at random.
func TestHardIsPerfectWhereItIsPromised(t *testing.T) {
	var starts []line.Position
	for n := 1; n <= 8; n++ {
		starts = append(starts, even(t, n, line.Compulsory))
	}
	for squares := 1; squares <= 12; squares++ {
		starts = append(starts, negotiate(t, squares, line.Compulsory))
	}
	for _, start := range starts {
		memo := referee{}
		for seed := range uint64(4) {
			random := rand.New(rand.NewPCG(seed, 0))
			for p := start; !p.Outcome().Over; {
				choice, want := choose(t, p, line.Hard, seed), memo.value(p)
				if after := memo.value(p.Play(choice.Move)); choice.Value != want || after.Winner != want.Winner || after.Plies != want.Plies-1 {
					t.Fatalf("%v is worth %+v, but got %+v, which leaves %+v", p, want, choice, after)
				}
				if moves := p.Moves(); random.Uint64N(3) < seed {
					choice.Move = moves[random.IntN(len(moves))]
				}
				p = p.Play(choice.Move)
			}
		}
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	var starts []line.Position
	for n := 4; n <= 8; n++ {
		starts = append(starts, even(t, n, line.Compulsory), negotiate(t, n+2, line.Compulsory))
	}
	const rounds = 10
	for name, levels := range map[string][2]line.Level{
		"Medium against Easy": {line.Medium, line.Easy},
		"Hard against Medium": {line.Hard, line.Medium},
		"Hard against Easy":   {line.Hard, line.Easy},
	} {
		wins, games := 0, 2*rounds*len(starts)
		for game := range games {
			p, stronger := starts[game/2%len(starts)], line.Side(game%2)
			for !p.Outcome().Over {
				p = p.Play(choose(t, p, levels[p.Turn()^stronger], uint64(game)).Move)
			}
			if p.Outcome().Winner == stronger {
				wins++
			}
		}
		t.Logf("%s: %d of %d", name, wins, games)
		if wins < games*6/10 {
			t.Errorf("%s: too few wins", name)
		}
	}
}

func TestHardKeepsAWinThatItCannotTime(t *testing.T) {
	p := even(t, 13, line.Compulsory)
	for seed := range uint64(12) {
		if p.Turn() == line.Dimes {
			p = p.Play(choose(t, p, line.Medium, seed).Move)
			continue
		}
		choice := choose(t, p, line.Hard, seed)
		p = p.Play(choice.Move)
		if winner, err := line.Winner(t.Context(), p, line.Limits{}); err != nil || winner != line.Pennies || choice.Value.Winner != line.Pennies {
			t.Fatalf("%+v leaves %v, which is won by %v, %v", choice, p, winner, err)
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
