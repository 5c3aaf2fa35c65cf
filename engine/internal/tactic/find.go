// Package tactic proves short wins of material, and names them as players do.
//
// It counts pieces and nothing else, and tries every defence. So a gain that it finds is certain, but whether the gain
// is worth having is for a search to say.
package tactic

import "doublecorner/engine/internal/board"

// A Reach bounds a proof. Captures are compulsory, so they are always played out.
type Reach struct {
	// Steps is how many plain moves the attacker may make, and Waits how many the defender may be left.
	Steps, Waits int
}

// Shots reaches the wins in which every reply is a compulsory jump.
func Shots() []Reach { return []Reach{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}} }

// Traps reaches the wins in which the defender has a free move or two, and none helps.
func Traps() []Reach { return []Reach{{1, 1}, {2, 1}, {2, 2}, {3, 2}} }

// Find proves a gain for the side to move, within the first reach that has one. Given moves to begin with, it tries
// only those.
func Find(p board.Position, reaches []Reach, first ...board.Move) (Line, bool) {
	if len(first) == 0 {
		first = p.Moves(new(board.List))
	}
	for _, reach := range reaches {
		if best := reach.bestOf(p, first, 0, failure); best.gain > 0 {
			return Line{p, best.moves}, true
		}
	}
	return Line{}, false
}

// A proof is the attacker's gain in all, and the rest of the line that brings it.
type proof struct {
	gain  Pieces
	moves []board.Move
}

var failure proof

func (p proof) after(m board.Move) proof { return proof{p.gain, append([]board.Move{m}, p.moves...)} }

// attack is the most that the attacker, to move and so many pieces up, can end with. He stops as soon as he is ahead.
func (r Reach) attack(p board.Position, gain Pieces) proof {
	if p.Jumpers() == 0 && gain > 0 && p.CanStep() {
		return proof{gain: gain}
	}
	var list board.List
	return r.bestOf(p, p.Moves(&list), gain, failure)
}

func (r Reach) bestOf(p board.Position, moves []board.Move, gain Pieces, best proof) proof {
	if p.Jumpers() == 0 {
		r.Steps--
		if r.Steps < 0 {
			return best
		}
	}
	for _, m := range moves {
		if found := r.defend(p.Play(m), gain+taken(m)); found.gain > best.gain {
			best = found.after(m)
		}
	}
	return best
}

// defend is the least that the defender, to move, can hold the attacker to.
func (r Reach) defend(p board.Position, gain Pieces) proof {
	if p.Jumpers() == 0 {
		r.Waits--
		if r.Waits < 0 || gain > 0 || !p.CanStep() {
			return proof{gain: gain}
		}
	}
	var list board.List
	var best proof
	for i, m := range p.Moves(&list) {
		found := r.attack(p.Play(m), gain-taken(m))
		if found.gain <= 0 {
			return failure
		}
		found = found.after(m)
		if i == 0 || found.gain < best.gain || found.gain == best.gain && found.complexity() < best.complexity() {
			best = found
		}
	}
	return best
}

// complexity breaks ties between defences that lose as much. The simplest to show has the fewest captures, and
// does not move a piece to where it is taken at once.
func (p proof) complexity() (n int) {
	for _, m := range p.moves {
		n += 2 * m.Captured().Count()
	}
	if len(p.moves) > 1 && p.moves[1].Captured()&p.moves[0].To() != 0 {
		n += 5
	}
	return n
}
