package generate

import (
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
)

// solve works out the verdicts of a stage backwards from its exits, the captures and men's moves. beyond gives the
// value of a position that an exit leads to.
func (s *solution) solve(st stage, beyond func(board.Position) endgame.Value) {
	s.begin(st)
	s.hopes, s.decided = zeroed(s.hopes, len(s.verdicts)), zeroed(s.decided, len(s.verdicts))[:0]
	var list board.List
	blocked := 0
	for entry, p := range s.each {
		s.verdicts[entry], s.hopes[entry] = weighExits(p, &list, beyond)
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
	for told := 0; told != len(s.decided); told++ {
		s.stepBack(int(s.decided[told]))
	}
}

// weighExits decides p if its captures and men's moves alone do, and otherwise counts its hopes.
func weighExits(p board.Position, list *board.List, beyond func(board.Position) endgame.Value) (_ endgame.Verdict, hopes uint8) {
	moves := p.Moves(list)
	if len(moves) == 0 {
		return endgame.Loss.In(0), 0
	}
	best := endgame.Loss
	for _, m := range moves {
		if p.Reversible(m) {
			hopes++
			continue
		}
		best = max(best, -beyond(p.Play(m)))
		if best == endgame.Win {
			return endgame.Win.In(1), 0
		}
	}
	switch {
	case hopes == 0:
		return best.In(1), 0
	case best == endgame.Draw:
		// No step back takes this hope away, so the position is never lost.
		hopes++
	}
	return 0, hopes
}

// stepBack tells every position from which a king steps to this decided one.
func (s *solution) stepBack(entry int) {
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
			s.learn(first+stride*endgame.Rank((kings^to.First()^from.First()).Packed()), verdict)
		}
	}
}

// learn takes in the verdict of one of a position's steps. They arrive nearest first, so the first win is the
// fastest and the last loss the slowest. A position that must capture has no steps, and no hopes.
func (s *solution) learn(entry int, verdict endgame.Verdict) {
	switch {
	case s.hopes[entry] == 0:
	case verdict < 0 && s.hopes[entry] > 1:
		s.hopes[entry]--
	default:
		s.verdicts[entry], s.hopes[entry] = verdict, 0
		s.decided = append(s.decided, int32(entry))
	}
}
