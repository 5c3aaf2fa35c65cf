package search

import "doublecorner/engine/internal/board"

// A frame is the room that one ply of the search needs.
type frame struct {
	moves board.List
	ranks [board.MaxMoves]rank
}

// A rank is a move's promise, with the move's place in the generated list in its low bits.
type rank int32

func (r rank) index() int { return int(r & (board.MaxMoves - 1)) }

// An order hands out moves best first. It sorts only as far as it is asked, since most nodes end at the first move.
type order []rank

// order ranks the table's move first, then captures by how much they take and steps by their history.
func (s *Searcher) order(p board.Position, moves []board.Move, first, ply int) order {
	ranks := s.frames[ply].ranks[:len(moves)]
	history := &s.history[p.Turn()&1]
	for i, m := range moves {
		promise := int(history[m.Ends()])
		if m.IsCapture() {
			promise = 3*m.Captured().Count() + (m.Captured() & p.Kings()).Count()
		}
		ranks[i] = rank(promise*board.MaxMoves + i)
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

// A history is how well each side's steps have done lately at refuting the other's, within ±historyLimit.
type history [2][board.EndPairs]int16

const historyLimit = 1 << 14

// learn credits the last of the moves tried, which refuted, at the cost of those that came before it.
func (h *history) learn(side board.Side, moves []board.Move, tried order, depth int) {
	step := min(32*depth*depth, historyLimit/8)
	for i, r := range tried {
		goal := -historyLimit
		if i == len(tried)-1 {
			goal = historyLimit
		}
		record := &h[side&1][moves[r.index()].Ends()]
		*record += int16((goal - int(*record)) * step / historyLimit)
	}
}
