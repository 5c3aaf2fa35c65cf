package endgame

import (
	"cmp"
	"sort"

	"doublecorner/engine/internal/board"
)

// A Choice is a legal move, judged for the side that makes it.
type Choice struct {
	Move board.Move
	// Value is the result with best play, at the game's draw count.
	Value Value
	// Verdict is what the move would bring at a draw count of zero. Its distance includes the move.
	Verdict Verdict

	merit merit
}

// A merit ranks moves of the same value.
type merit int

const (
	// mistakeMerit is the worth of a certain mistake by the opponent, or of making him need the whole draw count.
	mistakeMerit merit = 10000
	// pieceMerit is for each piece in hand: with more on the board, more can go wrong.
	pieceMerit = mistakeMerit / 20
	// mistakeTurns is how many of the opponent's turns are looked at.
	mistakeTurns = 2
)

// Choices lists the legal moves at a draw count, best first, or none if the position has too many pieces.
//
// In a won ending the first move brings the next capture or man's move nearest, so playing it always wins inside the
// draw rule. In any other it keeps the value, and leaves a person the most room to go wrong.
func (t *Tables) Choices(p board.Position, quietPlies int) (choices []Choice) {
	if p.Count() > t.Pieces() {
		return nil
	}
	var list board.List
	for _, m := range p.Moves(&list) {
		verdict := t.After(p, m)
		choices = append(choices, Choice{m, verdict.At(quietPlies), verdict, t.merit(p, m, verdict, quietPlies)})
	}
	sort.SliceStable(choices, func(i, j int) bool {
		a, b := choices[i], choices[j]
		return cmp.Or(
			cmp.Compare(b.Value, a.Value),
			// Among draws, a win that comes too late still forces an exact defence, and a loss that comes too late
			// leaves us no room for error.
			cmp.Compare(b.Verdict.Value(), a.Verdict.Value()),
			cmp.Compare(max(b.Verdict, 0), max(a.Verdict, 0)),
			cmp.Compare(b.merit, a.merit),
		) < 0
	})
	return choices
}

func (t *Tables) merit(p board.Position, m board.Move, verdict Verdict, quietPlies int) merit {
	next := p.Play(m)
	switch verdict.Value() {
	case Win:
		return -lead(next)
	case Draw:
		return t.expectedMerit(next, Draw, mistakeTurns)
	}
	count := t.Verdict(next).Plies()
	if p.Reversible(m) {
		count += quietPlies + 1
	}
	return t.expectedMerit(next, Win, mistakeTurns) + mistakeMerit*merit(count)/board.DrawPlies
}

// expectedMerit is our mean merit when a person, to move in p, has to keep its value for so many turns. He is modelled
// as favouring moves that win a piece, avoiding those that give one away, and picking among the rest at random.
func (t *Tables) expectedMerit(p board.Position, value Value, turns int) merit {
	var list board.List
	var sum, weights merit
	for _, m := range p.Moves(&list) {
		next, outcome := p.Play(m), mistakeMerit
		if -t.Value(next) == value {
			outcome = t.bestMerit(next, -value, turns-1)
		}
		weight := likelihood(-lead(next) - pieceLead(p))
		sum, weights = sum+weight*outcome, weights+weight
	}
	return sum / max(weights, 1)
}

// bestMerit is the highest expectedMerit among our moves in p that keep its value. A later mistake counts for less.
func (t *Tables) bestMerit(p board.Position, value Value, turns int) merit {
	if turns == 0 || !p.CanMove() {
		return lead(p)
	}
	var list board.List
	best := -mistakeMerit
	for _, m := range p.Moves(&list) {
		if next := p.Play(m); -t.Value(next) == value {
			best = max(best, t.expectedMerit(next, -value, turns))
		}
	}
	return min(best, best*3/4)
}

// likelihood is how likely a person is to pick a move that gains so much at once, relative to his other moves.
func likelihood(gain merit) merit {
	switch {
	case gain > 0:
		return 64
	case gain < 0:
		return 1
	}
	return 8
}

func pieceLead(p board.Position) merit { return pieceMerit * merit(p.Own().Count()-p.Foe().Count()) }

// lead is how the side to move stands in pieces once the captures are played out. Having no move is worst of all.
func lead(p board.Position) merit {
	if p.Jumpers() == 0 && p.CanStep() {
		return pieceLead(p)
	}
	var list board.List
	best := -MostPieces * pieceMerit
	for _, m := range p.Moves(&list) {
		best = max(best, -lead(p.Play(m)))
	}
	return best
}
