package search

import "doublecorner/engine/internal/board"

// A frame is the memory of one ply of the search, allocated once.
type frame struct {
	moves board.List
	ranks [board.MaxMoves]rank
}

// A rank is a move's priority, with the move's place in the generated list in its low bits.
type rank int32

func (r rank) index() int { return int(r & (board.MaxMoves - 1)) }

// An order hands out moves best first. It sorts only as far as it is asked, since most nodes end at the first move.
type order []rank

// order ranks the transposition table's move first, then captures by how much they take and steps by their history.
func (s *Searcher) order(p board.Position, moves []board.Move, first int, ply Ply) order {
	ranks := s.frames[ply].ranks[:len(moves)]
	history := &s.history[p.Turn()&1]
	for i, m := range moves {
		priority := int(history[m.Ends()])
		if m.IsCapture() {
			priority = 3*m.Captured().Count() + (m.Captured() & p.Kings()).Count()
		}
		ranks[i] = rank(priority*board.MaxMoves + i)
	}
	if first < len(ranks) {
		ranks[first] = rank(2*historyLimit*board.MaxMoves + first)
	}
	return ranks
}

// next moves the best of the moves not yet tried to place tried, and returns its place in the generated list.
func (o order) next(tried int) int {
	best := o[tried]
	for i := tried + 1; i < len(o); i++ {
		best, o[i] = max(best, o[i]), min(best, o[i])
	}
	o[tried] = best
	return best.index()
}

// A history is how often each side's steps have caused a cutoff lately, within ±historyLimit.
type history [2][board.EndPairs]int16

const historyLimit = 1 << 14

// update credits the last of the moves tried, which caused a cutoff, at the cost of those before it.
func (h *history) update(side board.Side, moves []board.Move, tried order, depth Depth) {
	step := min(32*int(depth*depth), historyLimit/8)
	for i, r := range tried {
		goal := -historyLimit
		if i == len(tried)-1 {
			goal = historyLimit
		}
		record := &h[side&1][moves[r.index()].Ends()]
		*record += int16((goal - int(*record)) * step / historyLimit)
	}
}
