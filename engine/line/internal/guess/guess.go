// Package guess estimates moves in one-dimensional checkers by looking a short way ahead.
package guess

import (
	"context"

	"doublecorner/engine/line/internal/board"
)

// A Worth is an estimate for the side to move. A coin is worth 100.
type Worth int32

const (
	coin Worth = 100
	won  Worth = 1 << 20
)

// pollNodes is about a millisecond in a browser.
const pollNodes = 1 << 12

type searcher struct {
	ctx          context.Context
	nodes, limit int
	stopped      bool
}

// Best looks up to depth plies ahead, as far as so many nodes allow, and returns the best of some moves. Of
// equals it takes the first.
func Best(ctx context.Context, b board.Board, moves []board.Set, depth, nodes int) board.Set {
	s := searcher{ctx: ctx, limit: nodes}
	choice := moves[0]
	for plies := range depth {
		leader, best := choice, -s.search(b.Play(choice), plies, -2*won, 2*won)
		for _, move := range moves {
			if move == choice {
				continue
			}
			if worth := -s.search(b.Play(move), plies, -2*won, -best); worth > best && !s.stopped {
				leader, best = move, worth
			}
		}
		choice = leader
		if s.stopped || max(best, -best) > won/2 {
			break
		}
	}
	return choice
}

// search is alpha-beta. Past the horizon it goes on while there is a jump to make.
func (s *searcher) search(b board.Board, depth int, alpha, beta Worth) Worth {
	s.nodes++
	if s.nodes%pollNodes == 0 {
		s.stopped = s.nodes >= s.limit || s.ctx.Err() != nil
	}
	moves := b.Moves()
	if moves == 0 || s.stopped {
		return -won - Worth(depth)
	}
	if jumps := b.Jumps(); depth <= 0 && (b.Optional || jumps == 0) {
		alpha, moves = max(alpha, evaluate(b)), jumps
	}
	for moves != 0 && alpha < beta {
		move := b.Likeliest(moves)
		moves ^= move
		alpha = max(alpha, -s.search(b.Play(move), depth-1, -beta, -alpha))
	}
	return alpha
}

// evaluate counts coins, and the steps that each side can take before it meets the enemy.
func evaluate(b board.Board) Worth { return assets(b) - assets(b.Turned()) }

func assets(b board.Board) Worth {
	steps := 0
	for rest := b.Mine; rest != 0; {
		enemy := (b.Theirs&^(rest.First()-1) | b.End()<<1).First()
		army := rest & (enemy - 1)
		rest ^= army
		front := army.Last()
		steps += army.Room(front << ((enemy.Index()-front.Index())/2 + 1))
	}
	return coin*Worth(b.Mine.Count()) + 10*Worth(steps)
}
