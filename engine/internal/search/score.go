package search

import "doublecorner/engine/internal/eval"

// A Score is an evaluation, or beyond [eval.Limit] a known result.
type Score = eval.Score

const (
	// Win is the score for having won. Each ply that the win takes costs one point, so the faster win is preferred.
	Win Score = 30000

	// tableWin is the score for reaching an ending that the tables call won, likewise less a point for each ply.
	tableWin Score = 20000

	infinity = Win + 1
)

func lossAt(ply int) Score { return Score(ply) - Win }

// Decided reports whether a score is a known win or loss rather than a judgement.
func Decided(score Score) bool { return score > eval.Limit || score < -eval.Limit }

// later moves a known result so many plies further off. The table keeps results as counted from their own position.
func later(score Score, plies int) Score {
	switch {
	case score > eval.Limit:
		return score - Score(plies)
	case score < -eval.Limit:
		return score + Score(plies)
	}
	return score
}
