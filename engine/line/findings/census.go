package findings

import "doublecorner/engine/line/internal/board"

// census goes from short lines to long ones, so that the first example found is one of the shortest.
func (s *survey) census(squares int, facing bool) Census {
	c := Census{Squares: squares}
	for length := 2; length <= squares; length++ {
		for coins := range board.Set(1) << length {
			for dimes := fewer(coins, coins, facing); dimes != 0; dimes = fewer(dimes, coins, facing) {
				if b := s.board(dimes, coins^dimes, length); b.Moves() != 0 {
					s.enter(&c, b)
				}
			}
		}
	}
	return c
}

// fewer is the next way to choose the dimes among some coins.
func fewer(dimes, coins board.Set, facing bool) board.Set {
	if facing {
		return dimes ^ dimes.Last()
	}
	return (dimes - 1) & coins
}

func (s *survey) enter(c *Census, b board.Board) {
	wins := s.wins(b)
	c.Zugzwang.add(b, !wins && !s.wins(b.Turned()))

	var waiting board.Set
	for rest := b.Mine; rest != 0; rest = rest.Rest() {
		dime := rest.First()
		ahead := ((b.Mine | b.Theirs) &^ (dime<<1 - 1)).First()
		switch {
		case ahead == dime<<1 && ahead&b.Mine != 0:
			s.shift(&c.Hole, b, dime, dime>>1)
		case ahead&b.Mine != 0:
			waiting |= dime << 1 & b.Moves()
		case ahead != 0:
			s.shift(&c.Forward, b, dime, dime<<1)
		}
	}
	if others := b.Moves() &^ waiting; wins && waiting != 0 && others != 0 {
		c.Waiting.add(b, !s.anyWins(b, others))
	}
}

func (s *survey) anyWins(b board.Board, moves board.Set) bool {
	for ; moves != 0; moves = moves.Rest() {
		if !s.wins(b.Play(moves.First())) {
			return true
		}
	}
	return false
}

// shift adds a pair to an effect, if the square is free and dimes still have a move.
func (s *survey) shift(e *Effect, before board.Board, from, to board.Set) {
	after := before
	after.Mine ^= from | to
	if before.Empty()&to == 0 || after.Moves() == 0 {
		return
	}
	e.Pairs++
	if s.wins(before) == s.wins(after) {
		return
	}
	count, example := &e.Hurts, &e.Hurt
	if s.wins(after) {
		count, example = &e.Helps, &e.Helped
	}
	*count++
	if *count == 1 {
		*example = Change{picture(before), picture(after)}
	}
}

func (s *Share) add(b board.Board, has bool) {
	s.Boards++
	if !has {
		return
	}
	s.Count++
	if s.Count == 1 {
		s.Example = picture(b)
	}
}
