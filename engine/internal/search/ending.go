package search

import (
	"context"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
)

// finishNodes is the most that is spent on looking for the very end of a won ending.
const finishNodes = 30_000

// endgameScore is the score of a value from the endgame tables, met ply moves from the root.
func endgameScore(value endgame.Value, ply Ply) Score {
	return Score(value) * (endgameWin - Score(ply))
}

// playEnding chooses a move in a position that the endgame tables hold. They lead to the next capture or man's move,
// which is sure but can look aimless, so a win that a short search sees to the end comes first.
func (s *Searcher) playEnding(ctx context.Context, root Root, request Request, choices []endgame.Choice) Result {
	best := Result{Move: choices[0].Move, Score: endgameScore(choices[0].Value, Ply(choices[0].Verdict.Plies())), Depth: 1}
	if choices[0].Value != endgame.Win {
		return best
	}
	if request.Nodes == 0 || request.Nodes > finishNodes {
		request.Nodes = finishNodes
	}
	request.Report = nil
	finish := s.iterate(ctx, root, request, 0)
	best.Nodes = finish.Nodes
	if finish.Score > endgameWin && keepsWin(choices, finish.Move) {
		return finish
	}
	return best
}

func keepsWin(choices []endgame.Choice, m board.Move) bool {
	for _, c := range choices {
		if c.Move == m {
			return c.Value == endgame.Win
		}
	}
	return false
}
