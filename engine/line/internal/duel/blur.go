package duel

import (
	"iter"

	"doublecorner/engine/line/internal/board"
)

// An army is blurred by keeping only its first few coins in sight. It then stands for every army with the same coins
// in sight and the same number of waiting moves, whose last coin is no further back. It is written as the one of them
// with the most coins packed at the back, which also has its first hidden coin furthest forward, so it can trade
// whenever any of them can.

// A rear is all that is known of the hidden coins.
type rear struct {
	start, end int // they stand on the squares from start to before end
	coins      int
	steps      int // that they can take before they are packed at start
}

func (a Army) hidden(sight int) board.Set {
	coins := a.Coins
	for range sight {
		coins = coins.Rest()
	}
	return coins
}

func (a Army) split(sight int) (seen board.Set, r rear) {
	hidden := a.hidden(sight)
	seen = a.Coins ^ hidden
	r = rear{start: seen.Span(), end: a.Coins.Span()}
	for ; hidden != 0; hidden = hidden.Rest() {
		r.steps += hidden.Index() - r.start - r.coins
		r.coins++
	}
	return seen, r
}

func (r rear) holes() int { return r.end - r.start - r.coins }

// arranged packs some coins at the back and the others at the front, with one between them to make the steps right.
func (r rear) arranged() board.Set {
	if r.steps == 0 {
		return (1<<r.coins - 1) << r.start
	}
	back, spare := r.steps/r.holes(), r.steps%r.holes()
	coins := board.Set(1<<back-1) << (r.end - back)
	if front := r.coins - back - 1; front >= 0 {
		coins |= (1<<front - 1 | 1<<(front+spare)) << r.start
	}
	return coins
}

// Blurred is the army with so many coins in sight.
func (a Army) Blurred(sight int) Army {
	seen, r := a.split(sight)
	a.Coins = seen | r.arranged()
	return a
}

// Revealed yields a blurred army once for each square on which its first hidden coin may stand, with that coin in
// sight too.
func (a Army) Revealed(sight int) iter.Seq[Army] {
	return func(yield func(Army) bool) {
		seen, r := a.split(sight)
		if r.coins == 0 {
			yield(a)
			return
		}
		for holes := 0; holes*r.coins <= r.steps; holes++ {
			rest := rear{r.start + holes + 1, r.end, r.coins - 1, r.steps - holes*r.coins}
			if rest.steps > rest.coins*rest.holes() {
				continue
			}
			coins := seen | 1<<(r.start+holes) | rest.arranged()
			if !yield(Army{coins, a.Home && coins.Span() == r.end}) {
				return
			}
		}
	}
}

// MovesInSight is the moves of the first so many coins, and the foremost of the others. In a blurred army all hidden
// moves come to the same.
func (d Duel) MovesInSight(sight int) board.Set {
	moves := d.Moves()
	hidden := moves & d.Mine.hidden(sight)
	return moves ^ hidden | hidden.First()
}
