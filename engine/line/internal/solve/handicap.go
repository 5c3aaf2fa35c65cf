package solve

import (
	"doublecorner/engine/line/internal/board"
	"doublecorner/engine/line/internal/duel"
)

// A duel is proved under a handicap: the prover makes only natural moves, and sees only the first few enemy coins.
// That game is far smaller than the real one. A win in it is a real win; a loss in it proves nothing.

const (
	handicapCoins  = 9 // with fewer a side, the full search is as quick
	leastSight     = 2 // the second coin decides the gap after a trade
	mostSight      = 4
	predictionMark = 1 // in place of a sight, it marks what predictWinner has stored
)

// tryHandicap stores the winner of a large duel, and the winning move, if they can be proved under a handicap.
func (s *Solver) tryHandicap(b board.Board) {
	b, _ = firstChoice(b)
	d, ok := duel.Of(b)
	if !ok || b.Mine.Count() < handicapCoins || s.knowsWinner(b) {
		return
	}
	wins := s.predictWinner(d)
	for sight := leastSight; sight <= mostSight; sight++ {
		winsBy := func(coin board.Set) bool {
			proved := s.loses(d.Play(coin), sight)
			if proved {
				s.record(b.Play(coin.Mirror(b.Mine.Span())<<1), false)
			}
			return proved
		}
		if wins && anyMove(d, d.NaturalMoves(), winsBy) || !wins && s.loses(d, sight) {
			s.record(b, wins)
			return
		}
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

// predictWinner reports whether the side to move wins when both make only natural moves. It picks the prover.
func (s *Solver) predictWinner(d duel.Duel) bool {
	moves := d.NaturalMoves()
	if moves.Rest() == 0 {
		return moves != 0 && !s.predictWinner(d.Play(moves))
	}
	return s.memoized(d, predictionMark, func() bool {
		return anyMove(d, moves, func(move board.Set) bool { return !s.predictWinner(d.Play(move)) })
	})
}

// loses reports whether the side to move is proved to lose, by a prover who has so many of its coins in sight.
func (s *Solver) loses(d duel.Duel, sight int) bool {
	d.Mine = d.Mine.Blurred(sight)
	return !s.defenderWins(d, sight) && s.err == nil
}

// proverWins reports whether the prover, who is to move, wins. With two moves at most, it is not worth remembering.
func (s *Solver) proverWins(d duel.Duel, sight int) bool {
	d.Theirs = d.Theirs.Blurred(sight)
	return anyMove(d, d.NaturalMoves(), func(move board.Set) bool {
		next := d.Play(move)
		if !d.Trades(move) {
			return !s.defenderWins(next, sight)
		}
		for army := range next.Mine.Revealed(sight - 1) {
			next.Mine = army
			if s.defenderWins(next, sight) {
				return false
			}
		}
		return true
	})
}

// defenderWins reports whether the defender, who is to move with a blurred army, has a way to beat the prover.
func (s *Solver) defenderWins(d duel.Duel, sight int) bool {
	moves := d.MovesInSight(sight)
	if moves.Rest() == 0 {
		return moves != 0 && s.defenderWinsBy(d, moves, sight)
	}
	return s.memoized(d, sight, func() bool {
		return anyMove(d, moves, func(move board.Set) bool { return s.defenderWinsBy(d, move, sight) })
	})
}

func (s *Solver) defenderWinsBy(d duel.Duel, move board.Set, sight int) bool {
	next := d.Play(move)
	if !d.Trades(move) || sight == leastSight { // A trade shows the three coins that make it, and two remain.
		return !s.proverWins(next, sight)
	}
	for army := range next.Theirs.Revealed(sight - 1) {
		next.Theirs = army
		if !s.proverWins(next, sight) {
			return true
		}
	}
	return false
}

func anyMove(d duel.Duel, moves board.Set, wins func(move board.Set) bool) bool {
	for moves != 0 {
		move := d.Likeliest(moves)
		if wins(move) {
			return true
		}
		moves ^= move
	}
	return false
}

// memoized works out once whether the side to move wins. Once the solver has stopped, the answer means nothing.
func (s *Solver) memoized(d duel.Duel, sight int, work func() bool) bool {
	key := keyOfDuel(d, sight)
	if score, known := s.transpositions.get(key).decide(0); known {
		return score.Wins()
	}
	wins := s.count() && work()
	if s.err == nil {
		s.put(key, wonIf(wins))
	}
	return wins
}
