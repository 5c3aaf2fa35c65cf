package review

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/coach"
	"doublecorner/engine/rules"
)

// Reviewer is the coach. Like a play.Thinker it returns at once, and reports between taps.
type Reviewer interface {
	// Review takes a game as PDN, which can hold one that runs past the 40-move rule.
	Review(record string, report func(Findings), done func(error)) play.Cancel
}

// Findings is what the coach has found so far.
type Findings struct {
	// Chances is Black's, at the start and after each move.
	Chances  []coach.Chance
	Mistakes []Mistake
	Partial  bool
}

// Mistake is a coach.Mistake in the app's terms.
type Mistake struct {
	Ply          int
	Move         game.Move
	Cost         coach.Chance
	Explanation  string
	Line, Better []game.Move
}

// Describe puts the review of a game in the app's terms.
func Describe(review coach.Review, first rules.Side) Findings {
	findings := Findings{Chances: review.Chances, Partial: review.Partial}
	for _, m := range review.Mistakes {
		side := first
		if m.Ply%2 == 0 {
			side = first.Opponent()
		}
		findings.Mistakes = append(findings.Mistakes, Mistake{
			m.Ply, game.CheckersLine([]rules.Move{m.Move}, side)[0], m.Cost, m.Explanation,
			game.CheckersLine(m.Line, side), game.CheckersLine(m.Better, side),
		})
	}
	return findings
}

// Punished reports whether Line shows what the move allowed, and not what it missed.
func (m Mistake) Punished() bool { return m.Line[0].Notation == m.Move.Notation }
