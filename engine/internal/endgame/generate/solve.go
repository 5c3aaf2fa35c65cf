package generate

import (
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
)

// solve works out the verdicts of a stage backwards from its exits, the captures and men's moves. beyond gives the
// value of a position that an exit leads to.
func (s *solution) solve(st stage, beyond func(board.Position) endgame.Value) {
	s.begin(st)
	s.openMoves, s.decided = zeroed(s.openMoves, len(s.verdicts)), zeroed(s.decided, len(s.verdicts))[:0]
	var list board.List
	blocked := 0
	for entry, p := range s.each {
		s.verdicts[entry], s.openMoves[entry] = scoreExits(p, &list, beyond)
		if s.verdicts[entry] != 0 {
			s.decided = append(s.decided, int32(entry))
		}
		// A blocked side is nearer to its end than any other, so it goes to the front.
		if s.verdicts[entry] == endgame.Loss.In(0) {
			last := len(s.decided) - 1
			s.decided[blocked], s.decided[last] = s.decided[last], s.decided[blocked]
			blocked++
		}
	}
	// The list grows as it is read.
	for next := 0; next != len(s.decided); next++ {
		s.propagate(int(s.decided[next]))
	}
}

// scoreExits decides p if its captures and men's moves alone do, and otherwise counts its moves that may not lose.
func scoreExits(p board.Position, list *board.List, beyond func(board.Position) endgame.Value) (_ endgame.Verdict, openMoves uint8) {
	moves := p.Moves(list)
	if len(moves) == 0 {
		return endgame.Loss.In(0), 0
	}
	best := endgame.Loss
	for _, m := range moves {
		if p.Reversible(m) {
			openMoves++
			continue
		}
		best = max(best, -beyond(p.Play(m)))
		if best == endgame.Win {
			return endgame.Win.In(1), 0
		}
	}
	switch {
	case openMoves == 0:
		return best.In(1), 0
	case best == endgame.Draw:
		// A drawing exit is never counted off, so the position is never lost.
		openMoves++
	}
	return 0, openMoves
}

// propagate passes a decided position's verdict back to every position from which a king steps to it.
func (s *solution) propagate(entry int) {
	verdict := s.verdicts[entry].Before()
	if verdict == 0 {
		return
	}
	row, r := entry/len(s.red), entry%len(s.red)
	mover, b := board.Red-board.Side(row/len(s.black)), row%len(s.black)
	empty := ^(s.stage.blackMen | s.stage.redMen | s.black[b] | s.red[r])
	kings, first, stride := s.red[r], s.entry(mover, b, 0), 1
	if mover == board.Black {
		kings, first, stride = s.black[b], s.entry(mover, 0, r), len(s.red)
	}
	for to := kings; to != 0; to = to.Rest() {
		for from := to.First().Neighbours() & empty; from != 0; from = from.Rest() {
			s.update(first+stride*endgame.Rank((kings^to.First()^from.First()).Packed()), verdict)
		}
	}
}

// update takes in the verdict of one of a position's steps. They arrive nearest first, so the first win is the
// fastest and the last loss the slowest. A position that must capture has no steps, and is skipped.
func (s *solution) update(entry int, verdict endgame.Verdict) {
	switch {
	case s.openMoves[entry] == 0:
	case verdict < 0 && s.openMoves[entry] > 1:
		s.openMoves[entry]--
	default:
		s.verdicts[entry], s.openMoves[entry] = verdict, 0
		s.decided = append(s.decided, int32(entry))
	}
}
