package search

import (
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/eval"
)

// hashedDrawCount is the draw count from which a search may reach the draw, so that the count is part of the key.
const hashedDrawCount = 48

// quietAfter is the draw count after a move.
func quietAfter(p board.Position, m board.Move, quiet int) int {
	if p.Reversible(m) {
		return quiet + 1
	}
	return 0
}

// search scores p, which stands ply moves from the root with a draw count of quiet. A score at or outside the window
// is only a bound, and every score is meaningless once the search has stopped.
func (s *Searcher) search(p board.Position, alpha, beta Score, depth Depth, ply Ply, quiet int) Score {
	if quiet >= 4 && s.drawn(p, ply, quiet) {
		return 0
	}
	if depth <= 0 || p.Count() <= s.endgamePieces || ply >= maxPly-quiescencePlies {
		return s.quiesce(p, alpha, beta, ply, quiet, threatExtensions)
	}
	s.nodes++
	if s.nodes >= s.nextPoll {
		s.poll()
	}
	if s.stopped {
		return 0
	}
	if fastest := -lossAt(ply + 1); alpha >= fastest {
		return fastest
	}
	key := p.Hash()
	s.hashes[board.DrawPlies+ply] = key
	if quiet >= hashedDrawCount {
		key ^= uint64(quiet) * 0x9e3779b97f4a7c15
	}

	if jumpers := p.Jumpers(); jumpers != 0 {
		if moves := p.Captures(jumpers, &s.frames[ply].moves); len(moves) == 1 {
			return -s.search(p.Play(moves[0]), -beta, -alpha, depth, ply+1, 0)
		}
	}

	known := s.transpositions.find(key)
	principal := beta-alpha > 1
	if known.depth() >= depth && !principal {
		score := delayed(known.score(), ply)
		if score >= beta && known.has(lowerBound) || score <= alpha && known.has(upperBound) {
			return score
		}
	}
	if !principal && !Decided(beta) {
		if score, ok := s.prune(p, key, beta, depth, ply, quiet); ok {
			return score
		}
	}
	return s.expand(p, key, alpha, beta, depth, ply, quiet)
}

// expand tries the moves of p, and stores the result in the transposition table.
func (s *Searcher) expand(p board.Position, key uint64, alpha, beta Score, depth Depth, ply Ply, quiet int) Score {
	known, principal := s.transpositions.find(key), beta-alpha > 1
	moves := p.Moves(&s.frames[ply].moves)
	if len(moves) == 0 {
		return lossAt(ply)
	}

	// Internal iterative reduction: with no stored move to try first, a full-depth search costs too much.
	if depth >= iterativeReductionDepth && known.move() == noMove {
		depth--
	}
	order := s.order(p, moves, known.move(), ply)
	best, bestMove, kind := -infinity, known.move(), upperBound
	for tried := range order {
		index := order.next(tried)
		m := moves[index]
		next := p.Play(m)
		var cut Depth
		if !m.IsCapture() {
			cut = reduction(next, depth, tried, principal)
		}
		score := s.searchMove(next, alpha, beta, depth-1, cut, ply+1, quietAfter(p, m, quiet), tried == 0)
		if s.stopped {
			return 0
		}
		best = max(best, score)
		if score >= beta {
			bestMove, kind = index, lowerBound
			if !m.IsCapture() {
				s.history.update(p.Turn(), moves, order[:tried+1], depth)
			}
			break
		}
		if score > alpha {
			alpha, bestMove, kind = score, index, lowerBound|upperBound
		}
	}
	s.transpositions.store(key, delayed(best, -ply), depth, bestMove, kind)
	return best
}

// searchMove scores the move that led to next, for the side that made it. Any move but the first is expected to fail, so
// it gets a null window and a depth less by cut until it proves otherwise.
func (s *Searcher) searchMove(next board.Position, alpha, beta Score, depth, cut Depth, ply Ply, quiet int, first bool) Score {
	if !first {
		score := -s.search(next, -alpha-1, -alpha, depth-cut, ply, quiet)
		if score > alpha && cut > 0 {
			score = -s.search(next, -alpha-1, -alpha, depth, ply, quiet)
		}
		if score <= alpha || score >= beta {
			return score
		}
	}
	return -s.search(next, -beta, -alpha, depth, ply, quiet)
}

// drawn reports whether the draw count has run out or the position has stood before.
func (s *Searcher) drawn(p board.Position, ply Ply, quiet int) bool {
	if quiet >= board.DrawPlies {
		return p.CanMove()
	}
	hash := p.Hash()
	for back := Ply(4); back <= Ply(quiet); back += 2 {
		if s.hashes[board.DrawPlies+ply-back] == hash {
			return true
		}
	}
	return false
}

// prune cuts off a position that stands so far above beta that a full search would hardly bring it down: by its
// evaluation (reverse futility), or by a shallow search (ProbCut).
func (s *Searcher) prune(p board.Position, key uint64, beta Score, depth Depth, ply Ply, quiet int) (Score, bool) {
	if depth <= reverseFutilityDepth && p.Jumpers() == 0 && p.Pass().Jumpers() == 0 && p.CanStep() {
		if score := s.evaluate(p, quiet) - reverseFutilityMargin*Score(depth); score >= beta {
			return score, true
		}
	}
	margin := probCutMargin + probCutSlope*Score(depth)
	if depth >= probCutDepth && (p.Jumpers() != 0 || s.evaluate(p, quiet) >= beta+margin) {
		if score := s.expand(p, key, beta+margin-1, beta+margin, depth*probCutTenths/10, ply, quiet); score >= beta+margin {
			return shifted(score, -margin), true
		}
	}
	return 0, false
}

// reduction is how many plies less a step gets for coming late in the order, and for leaving a capture in next.
func reduction(next board.Position, depth Depth, tried int, principal bool) (cut Depth) {
	if tried > 0 && depth >= sacrificeReductionDepth && next.Jumpers() != 0 {
		cut++
	}
	if principal {
		tried -= 2
	}
	if depth >= lateMoveDepth && tried >= lateMove {
		cut++
		if tried >= veryLateMove {
			cut++
		}
	}
	return cut
}

// quiescencePlies is the plies kept free for quiesce: every piece may be taken, and a threat answered besides.
const quiescencePlies = 32

// quiesce is the quiescence search. It plays out the captures, which are compulsory, before it evaluates. A side
// that is threatened with a capture also tries every answer, up to threats times in a line.
func (s *Searcher) quiesce(p board.Position, alpha, beta Score, ply Ply, quiet, threats int) Score {
	s.nodes++
	var moves []board.Move
	switch jumpers := p.Jumpers(); {
	case jumpers != 0:
		moves = p.Captures(jumpers, &s.frames[ply].moves)
	case !p.CanStep():
		return lossAt(ply)
	case p.Count() <= s.endgamePieces:
		return endgameScore(s.Endgames.Value(p), ply)
	case threats > 0 && p.Pass().Jumpers() != 0:
		moves = p.Steps(&s.frames[ply].moves)
		threats--
	default:
		return s.evaluate(p, quiet)
	}
	best := -infinity
	for _, m := range moves {
		best = max(best, -s.quiesce(p.Play(m), -beta, -max(alpha, best), ply+1, quietAfter(p, m, quiet), threats))
		if best >= beta {
			break
		}
	}
	return best
}

// evaluate shrinks the score as the draw count rises, so that the side ahead makes progress while there is time.
func (s *Searcher) evaluate(p board.Position, quiet int) Score {
	const grace = 16
	var score Score
	if s.Weights != nil {
		score = s.Weights.Evaluate(p)
	} else {
		score = eval.Plain(p)
	}
	if quiet > grace {
		score -= score * Score(quiet-grace) / 128
	}
	return score
}
