package solve

// A Score is the value of a board for the side to move: positive for a win, and the further from zero the sooner
// the game ends. No board scores zero.
type Score int16

const (
	// Lost is the score of a side that cannot move.
	Lost Score = -2000
	// slowestWin is below every real win, since no game lasts 1000 plies.
	slowestWin Score = 1000
)

// Wins reports whether the side to move wins.
func (s Score) Wins() bool { return s > 0 }

// Plies is the length of best play.
func (s Score) Plies() int { return int(-Lost - max(s, -s)) }

// Before is the score of a move that leaves the opponent with s.
func (s Score) Before() Score {
	if s > 0 {
		return 1 - s
	}
	return -1 - s
}

// answer is the score that the opponent needs, after a move, for the move to score less than s.
func (s Score) answer() Score {
	if s < 0 {
		return 2 - s
	}
	return -s
}

// raceScore is the score when all that is left is steps: the side that runs out first loses.
func raceScore(mine, theirs int) Score {
	if mine > theirs {
		return -Lost - Score(2*theirs+1)
	}
	return Lost + Score(2*mine)
}

// bounds is what is proved of a score.
type bounds struct{ low, high Score }

func unbounded() bounds { return bounds{Lost, -Lost - 1} }

// wonIf is what is proved when only the winner is.
func wonIf(wins bool) bounds {
	if wins {
		return bounds{slowestWin, unbounded().high}
	}
	return bounds{Lost, -slowestWin}
}

// decide returns a bound that shows the score to be at least target, or less than it.
func (b bounds) decide(target Score) (Score, bool) {
	if b.low >= target {
		return b.low, true
	}
	return b.high, b.high < target
}
