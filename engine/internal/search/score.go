package search

import "doublecorner/engine/internal/eval"

// A Score is an evaluation, or beyond [eval.Limit] a known result.
type Score = eval.Score

const (
	// Win is the score for having won. Each ply that the win takes costs one point, so the faster win is preferred.
	Win Score = 30000

	// endgameWin is the score for reaching an ending that the tables call won, likewise less a point for each ply.
	endgameWin Score = 20000

	infinity = Win + 1
)

func lossAt(ply Ply) Score { return Score(ply) - Win }

// Decided reports whether a score is a known win or loss rather than a judgement.
func Decided(score Score) bool { return score > eval.Limit || score < -eval.Limit }

// delayed moves a win or a loss so many plies further off. A search counts them from its root, and the transposition
// table from the entry's own position.
func delayed(score Score, plies Ply) Score {
	switch {
	case score > eval.Limit:
		return score - Score(plies)
	case score < -eval.Limit:
		return score + Score(plies)
	}
	return score
}
