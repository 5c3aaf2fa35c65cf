// Package solve finds exact values in one-dimensional checkers. An answer is proved, or it is an error.
package solve

import (
	"context"
	"errors"

	"doublecorner/engine/line/internal/board"
)

// ErrTooBig is the answer once a solver has reached a limit.
var ErrTooBig = errors.New("the game is too big to solve within the limit")

// Limits bounds all the work of one solver.
type Limits struct {
	Memory   int64                    // bytes
	Nodes    int64                    // 0 for no limit
	Progress func(nodes, bytes int64) // may be nil
}

const (
	pollNodes     = 1 << 11 // about a millisecond in a browser
	progressNodes = 1 << 18
)

// A Solver keeps what it has proved from one question to the next. Past a limit, it answers only from that.
type Solver struct {
	ctx            context.Context
	limits         Limits
	transpositions transpositionTable
	nodes          int64
	err            error
}

// New returns a solver that stops when ctx is cancelled.
func New(ctx context.Context, limits Limits) *Solver {
	return &Solver{ctx: ctx, limits: limits, transpositions: newTranspositionTable(limits.Memory), err: ctx.Err()}
}

// Nodes is the number of boards examined so far.
func (s *Solver) Nodes() int64 { return s.nodes }

// Wins reports whether the side to move wins.
func (s *Solver) Wins(b board.Board) (bool, error) {
	score, err := s.bound(b, 0)
	return score.Wins(), err
}

// Score is the exact score. Each proof bounds the length of the game, and the next looks for a shorter one.
func (s *Solver) Score(b board.Board) (Score, error) {
	best, err := s.bound(b, 0)
	if best.Wins() { // A bound that came from a lead or a duel is looser than any game is long.
		best = max(best, slowestWin)
	} else {
		best = min(best, -slowestWin)
	}
	for err == nil {
		target := best
		if best.Wins() {
			target++
		}
		var score Score
		score, err = s.bound(b, target)
		if err == nil && score >= target != best.Wins() {
			return best, nil
		}
		best = score
	}
	return 0, err
}

// Achieves reports whether a move scores at least target.
func (s *Solver) Achieves(b board.Board, move board.Set, target Score) (bool, error) {
	score, err := s.bound(b.Play(move), target.answer())
	return score < target.answer(), err
}

func (s *Solver) bound(b board.Board, target Score) (Score, error) {
	if target == 0 {
		s.tryRestricted(b)
	}
	if score := s.search(b, target); score != unknown {
		return score, nil
	}
	return 0, s.err
}

// unknown is what a search returns when it has been stopped.
const unknown Score = 0

// search returns a lower bound that is at least target, or an upper bound that is less.
func (s *Solver) search(b board.Board, target Score) Score {
	moves := b.Moves()
	if moves == 0 {
		return Lost
	}
	if moves.Rest() == 0 { // A forced move is quicker to play again than to store.
		return s.after(b, moves, target)
	}
	if mine, theirs, ok := b.Race(); ok {
		return raceScore(mine, theirs)
	}
	if lead := b.Lead(); lead != 0 {
		if score, ok := wonIf(lead > 0).decide(target); ok {
			return score
		}
	}
	key := keyOf(b.Reduced())
	known := s.transpositions.get(key)
	if score, ok := known.decide(target); ok {
		return score
	}
	if !s.count() {
		return unknown
	}
	score := s.tryMoves(b, moves, target)
	switch {
	case score == unknown:
		return unknown
	case score >= target:
		known.low = score
	default:
		known.high = score
	}
	s.put(key, known)
	return score
}

func (s *Solver) put(key entry, known bounds) {
	if !s.transpositions.put(key, known) {
		s.err = ErrTooBig
	}
}

func (s *Solver) tryMoves(b board.Board, moves board.Set, target Score) Score {
	best := Lost
	for moves != 0 {
		move := b.Likeliest(moves)
		moves ^= move
		score := s.after(b, move, target)
		if score == unknown {
			return unknown
		}
		best = max(best, score)
		if best >= target {
			break
		}
	}
	return best
}

func (s *Solver) after(b board.Board, move board.Set, target Score) Score {
	if score := s.search(b.Play(move), target.answer()); score != unknown {
		return score.Before()
	}
	return unknown
}

// count counts a node, and reports whether the search may go on.
func (s *Solver) count() bool {
	if s.err != nil {
		return false
	}
	s.nodes++
	if s.nodes%pollNodes != 0 {
		return true
	}
	if s.limits.Progress != nil && s.nodes%progressNodes == 0 {
		s.limits.Progress(s.nodes, s.transpositions.filled())
	}
	s.err = s.ctx.Err()
	if s.err == nil && s.limits.Nodes > 0 && s.nodes >= s.limits.Nodes {
		s.err = ErrTooBig
	}
	return s.err == nil
}
