package solve

import (
	"doublecorner/engine/line/internal/board"
	"doublecorner/engine/line/internal/duel"
)

// restrictedCoins is the size of army below which the full search is as quick.
const restrictedCoins = 9

// A restrictedDuel is a duel made harder for one side, the prover, who knows only a summary of the defender's army and keeps
// to a few of its own moves. That game is far smaller than the real one. A win in it is a real win; a loss proves nothing.
//
// It leaves out the trade by two coins that are packed at the end of the line. The defender never has that, because it
// makes a move while it has three. That move leaves a hole ahead of its last coin, which either the last coin fills, so
// leaving the end, or the prover's trade adds to the gap, which the defender must then step into.
type restrictedDuel struct {
	prover   duel.Army
	defender duel.Bounds
	gap      int
	// declined is set once the prover has waited while both could trade. It then waits until the defender has traded.
	declined bool
}

// tryRestricted stores the winner of a large duel, and the winning move, if they can be proved in a restricted duel.
func (s *Solver) tryRestricted(b board.Board) {
	b, _ = firstChoice(b)
	d, ok := duel.Of(b)
	if !ok || b.Mine.Count() < restrictedCoins || s.knowsWinner(b) {
		return
	}
	for _, coin := range []board.Set{d.Mine.Waits().First(), duel.Front} {
		if d.Moves()&coin != 0 && s.loses(d.Play(coin)) {
			s.record(b.Play(coin.Mirror(b.Mine.Span())<<1), false)
			s.record(b, true)
			return
		}
	}
	if s.loses(d) {
		s.record(b, false)
	}
}

// firstChoice plays the forced moves, and reports whether the other side is then to move.
func firstChoice(b board.Board) (_ board.Board, turned bool) {
	for b.Moves().Count() == 1 {
		b, turned = b.Play(b.Moves()), !turned
	}
	return b, turned
}

func (s *Solver) knowsWinner(b board.Board) bool {
	_, known := s.transpositions.get(keyOf(b.Reduced())).decide(0)
	return known
}

// record stores whether the side to move wins, where the full search will look for it.
func (s *Solver) record(b board.Board, wins bool) {
	if b, turned := firstChoice(b); !s.knowsWinner(b) {
		s.put(keyOf(b.Reduced()), wonIf(wins != turned))
	}
}

// loses reports whether the side to move, which has three coins or more, is proved to lose.
func (s *Solver) loses(d duel.Duel) bool {
	return !s.defenderWins(restrictedDuel{prover: d.Theirs, defender: duel.BoundsOf(d.Mine), gap: d.Gap})
}

func (r restrictedDuel) proverMayTrade() bool {
	return r.prover.Packed() && (!r.declined || r.prover.Waits() == 0)
}

// waitsFirst orders the two moves of a side: a trade comes last, and so does a step into the gap by a side that has
// many more waiting moves.
func (r restrictedDuel) waitsFirst(proversTurn bool) bool {
	if r.gap == 1 {
		return true
	}
	lead := duel.BoundsOf(r.prover).Waiting - r.defender.Waiting
	return proversTurn && lead > r.defender.Coins || !proversTurn && -lead > r.defender.Coins
}

// proverWins reports whether the prover, who is to move, wins. With two moves at most, it is not worth remembering.
func (s *Solver) proverWins(r restrictedDuel) bool {
	if r.waitsFirst(true) {
		return s.proverWinsByWaiting(r) || s.proverWinsByFront(r)
	}
	return s.proverWinsByFront(r) || s.proverWinsByWaiting(r)
}

// proverWinsByWaiting tries only the foremost waiting move.
func (s *Solver) proverWinsByWaiting(r restrictedDuel) bool {
	coin := r.prover.Waits().First()
	if coin == 0 {
		return false
	}
	r.declined = r.declined || r.gap == 1 && r.prover.Packed() && r.defender.MayTrade()
	r.prover = r.prover.AfterWait(coin)
	return !s.defenderWins(r)
}

func (s *Solver) proverWinsByFront(r restrictedDuel) bool {
	if r.gap > 1 {
		r.prover, r.gap = r.prover.AfterAdvance(), r.gap-1
		return !s.defenderWins(r)
	}
	if !r.proverMayTrade() {
		return false
	}
	for gap, defender := range r.defender.AfterEnemyTrade() {
		if s.defenderWins(restrictedDuel{prover: r.prover.AfterTrade(), defender: defender, gap: gap}) {
			return false
		}
	}
	return true
}

// defenderWins reports whether the defender, who is to move, beats the prover. It is true once the solver has stopped.
func (s *Solver) defenderWins(r restrictedDuel) bool {
	if r.gap == 1 && !r.defender.MayTrade() && !r.proverMayTrade() { // Forced moves are quicker to play again than to store.
		return s.defenderWinsByWaiting(r)
	}
	// What is proved for some number of holes holds for fewer, so an entry bounds the fewest with which the defender wins.
	key, holes := keyOfRestricted(r), Score(r.defender.Holes)
	known := s.transpositions.get(key)
	if fewest, ok := known.decide(holes + 1); ok {
		return fewest <= holes
	}
	wins := !s.count() || s.tryDefences(r)
	if wins {
		known.high = holes
	} else {
		known.low = holes + 1
	}
	if s.err == nil {
		s.put(key, known)
	}
	return wins
}

func (s *Solver) tryDefences(r restrictedDuel) bool {
	if r.waitsFirst(false) {
		return s.defenderWinsByWaiting(r) || s.defenderWinsByFront(r)
	}
	return s.defenderWinsByFront(r) || s.defenderWinsByWaiting(r)
}

func (s *Solver) defenderWinsByWaiting(r restrictedDuel) bool {
	if r.defender.Waiting == 0 {
		return false
	}
	r.defender = r.defender.AfterWait()
	return !s.proverWins(r)
}

func (s *Solver) defenderWinsByFront(r restrictedDuel) bool {
	if r.gap > 1 {
		r.defender, r.gap = r.defender.AfterAdvance(), r.gap-1
		return !s.proverWins(r)
	}
	if !r.defender.MayTrade() {
		return false
	}
	gap, prover := r.prover.AfterEnemyTrade()
	return !s.proverWins(restrictedDuel{prover: prover, defender: r.defender.AfterTrade(), gap: gap})
}
