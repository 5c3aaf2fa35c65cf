package eval

import "doublecorner/engine/internal/board"

// These sets are the same from either side of the board, except where one is named for a side.
const (
	centre    board.Set = 1<<10 | 1<<11 | 1<<14 | 1<<15 | 1<<19 | 1<<20 | 1<<23 | 1<<24
	edge      board.Set = board.BlackBackRow | board.RedBackRow | 1<<4 | 1<<12 | 1<<13 | 1<<21 | 1<<22 | 1<<30
	blackHome board.Set = 1<<0 | 1<<1 | 1<<2 // the man in the single corner guards little
	redHome   board.Set = 1<<32 | 1<<33 | 1<<34

	doubleCorners board.Set = 1<<0 | 1<<4 | 1<<30 | 1<<34

	// Counting rows from 0 at Black's side, these are the rows whose number has the bit 1, 2 or 4.
	rows1 board.Set = 0xf0 | 0xf0<<9 | 0xf0<<18 | 0xf0<<27
	rows2 board.Set = 0xff<<9 | 0xff<<27
	rows4 board.Set = 0xff<<18 | 0xff<<27
)

// Plain is the hand-written evaluation. It needs no data, and plays when the learned weights are missing.
func Plain(p board.Position) Score {
	black, red, kings, count := p.Black(), p.Red(), p.Kings(), p.Count()
	// Early on a man is best kept back, as a spare move; late he should run for a crown.
	lead := Score(blackAdvance(black&^kings)-redAdvance(red&^kings)) * Score(16-count) / 4
	lead += posture(black, kings, blackHome, count) - posture(red, kings, redHome, count)
	if p.Turn() == board.Red {
		lead = -lead
	}
	return lead + 2*Score(p.StepCount()-p.Pass().StepCount()) + balance(p)
}

// blackAdvance is how many rows Black's men have come, all told.
func blackAdvance(men board.Set) int {
	return (men & rows1).Count() + 2*(men&rows2).Count() + 4*(men&rows4).Count()
}

func redAdvance(men board.Set) int {
	return (men &^ rows1).Count() + 2*(men&^rows2).Count() + 4*(men&^rows4).Count()
}

func posture(pieces, kings, home board.Set, count int) Score {
	guards := (pieces &^ kings & home).Count()
	return Score(guards*min(count, 14) + 4*(pieces&centre).Count() - 6*(pieces&kings&edge).Count())
}

// balance is the material, with what it takes to turn a lead into a win: trading down, and hunting with the kings.
func balance(p board.Position) Score {
	lead := Material(p)
	lead += lead * 3 / Score(p.Count())
	switch surplus := p.Own().Count() - p.Foe().Count(); {
	case surplus > 0:
		lead += hunt(p.Own()&p.Kings(), p.Foe()&p.Kings())
	case surplus < 0:
		lead -= hunt(p.Foe()&p.Kings(), p.Own()&p.Kings())
	}
	return lead
}

// hunt rewards the stronger side's kings for closing in on the other's, and for driving them from the double corners.
func hunt(hunters, prey board.Set) Score {
	if hunters == 0 || prey == 0 {
		return 0
	}
	score := -4 * (prey & doubleCorners).Count()
	reach := prey.Neighbours() | prey
	for range 4 {
		reach |= reach.Neighbours()
		score += 2 * (hunters & reach).Count()
	}
	return Score(score)
}
