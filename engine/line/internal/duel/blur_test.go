package duel

import (
	"slices"
	"testing"

	"doublecorner/engine/line/internal/board"
)

// standsFor reports whether an army is among those that a blurred one stands for.
func standsFor(blurred, a Army, sight int) bool {
	seen, r := blurred.split(sight)
	realSeen, actual := a.split(sight)
	return seen == realSeen && r.coins == actual.coins && r.steps == actual.steps && r.end >= actual.end
}

// everyBlur visits each army of up to 11 squares with each blurred army that stands for it.
func everyBlur(sight int, visit func(blurred, a Army)) {
	for coins := Front; coins < 1<<11; coins += 2 {
		a := Army{Coins: coins}
		seen, r := a.split(sight)
		for ; r.end <= 13; r.end++ {
			visit(Army{Coins: seen | r.arranged()}, a)
		}
	}
}

func TestABlurredArmyStandsForTheRealOne(t *testing.T) {
	for sight := 1; sight <= 4; sight++ {
		everyBlur(sight, func(blurred, a Army) {
			if !standsFor(blurred, a, sight) || !standsFor(a.Blurred(sight), a, sight) || blurred.Blurred(sight) != blurred {
				t.Fatalf("%b is blurred to %b", a.Coins, blurred.Coins)
			}
			revealed := slices.Collect(blurred.Revealed(sight))
			if !slices.ContainsFunc(revealed, func(r Army) bool { return standsFor(r, a, sight+1) }) {
				t.Fatalf("%b reveals %v, but not %b", blurred.Coins, revealed, a.Coins)
			}
		})
	}
}

func TestABlurredArmyCanMatchEveryMove(t *testing.T) {
	enemy := Army{Coins: 0b111}
	for i := range 6 {
		sight, gap := 2+i/2, 1+i%2
		everyBlur(sight, func(blurred, a Army) {
			actual, vague := Duel{a, enemy, gap}, Duel{blurred, enemy, gap}
			for _, move := range each(actual.Moves()) {
				if !slices.ContainsFunc(each(vague.MovesInSight(sight)), func(match board.Set) bool {
					known := sight
					if actual.Trades(move) {
						known = max(sight-1, 2)
					}
					return vague.Trades(match) == actual.Trades(move) && vague.Play(match).Gap == actual.Play(move).Gap &&
						standsFor(vague.Play(match).Theirs.Blurred(known), actual.Play(move).Theirs, known)
				}) {
					t.Fatalf("%b cannot match the move %b of %b", blurred.Coins, move, a.Coins)
				}
			}
		})
	}
}

func each(moves board.Set) (list []board.Set) {
	for ; moves != 0; moves = moves.Rest() {
		list = append(list, moves.First())
	}
	return list
}
