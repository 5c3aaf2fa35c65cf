package tactic

import "doublecorner/engine/internal/board"

// Pieces is a number of men and kings, counted alike.
type Pieces int

func taken(m board.Move) Pieces { return Pieces(m.Captured().Count()) }

// A Line is legal play from a position. The side that begins it is the attacker.
type Line struct {
	Start board.Position
	Moves []board.Move
}

// Plies yields each move with the position that it is made in.
func (l Line) Plies(yield func(board.Position, board.Move) bool) {
	for p, i := l.Start, 0; i < len(l.Moves) && yield(p, l.Moves[i]); i++ {
		p = p.Play(l.Moves[i])
	}
}

// End is the position after the last move.
func (l Line) End() board.Position {
	p := l.Start
	for _, m := range l.Moves {
		p = p.Play(m)
	}
	return p
}

func (l Line) attacks(p board.Position) bool { return p.Turn() == l.Start.Turn() }

// Trade is how many pieces the attacker gives, and how many he takes.
func (l Line) Trade() (gave, took Pieces) {
	for p, m := range l.Plies {
		if l.attacks(p) {
			took += taken(m)
		} else {
			gave += taken(m)
		}
	}
	return gave, took
}

// Gain is what the attacker takes, less what he gives.
func (l Line) Gain() Pieces {
	gave, took := l.Trade()
	return took - gave
}

// Forcing reports whether every reply is a compulsory jump.
func (l Line) Forcing() bool {
	for p, m := range l.Plies {
		if !l.attacks(p) && !m.IsCapture() {
			return false
		}
	}
	return true
}

// InAndOut reports whether a defender's man has to jump into the king row, and on his next turn out of it again.
func (l Line) InAndOut() bool {
	var crowned board.Set
	for p, m := range l.Plies {
		switch {
		case l.attacks(p):
		case m.IsCapture() && m.From() == crowned:
			return true
		case m.IsCapture() && Crowns(p, m):
			crowned = m.To()
		default:
			crowned = 0
		}
	}
	return false
}

// Breeches reports whether an attacker's king steps between two pieces, threatens both, and then takes one.
func (l Line) Breeches() bool {
	var legs board.Set
	for p, m := range l.Plies {
		if !l.attacks(p) {
			continue
		}
		if m.Captured()&legs != 0 {
			return true
		}
		legs = straddled(p, m)
	}
	return false
}

// straddled is the two pieces on one diagonal that a king's step lands between, if he could jump either.
func straddled(p board.Position, m board.Move) board.Set {
	next, king := p.Play(m), m.To()
	for _, step := range [...]int{4, 5} {
		legs, landings := king<<step|king>>step, king<<(2*step)|king>>(2*step)
		if p.Reversible(m) && (legs&next.Own()).Count() == 2 && (landings&next.Empty()).Count() == 2 {
			return legs
		}
	}
	return 0
}

// Crowns reports whether a move makes a king.
func Crowns(p board.Position, m board.Move) bool {
	return p.Kings()&m.From() == 0 && p.Play(m).Kings()&m.To() != 0
}
