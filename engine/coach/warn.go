package coach

import (
	"cmp"
	"context"
	"slices"

	"doublecorner/engine/internal/appraise"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/tactic"
	"doublecorner/engine/rules"
)

// Warn returns the shot to which the next move of a game loses a piece, or nil if there is none. A sound sacrifice
// gets no warning, nor does a move when all the others lose as much. It is quick, and fails as [Coach.Judge] does.
func (c Coach) Warn(ctx context.Context, game *rules.Game, move rules.Move) (*Mistake, error) {
	return c.examine(ctx, game, move, confirmNodes, (*verdict).danger)
}

// danger finds the shot that the move allows. It compares pieces lost, since in a lost game all moves score alike.
func (v *verdict) danger() (explanation, bool) {
	const lost = -3 * eval.Man / 2
	shot, found := tactic.Find(v.root.Position.Play(v.move), tactic.Shots())
	if !found || !v.inTime(v.then(shot.Moves)) {
		return explanation{}, false
	}
	sound := v.Best.Score > lost && v.Best.Score-v.Played.Score < eval.Man/5
	safest := slices.MaxFunc(append(v.Best.Moves[:1:1], v.root.Position.Moves(new(board.List))...), func(a, b board.Move) int {
		return cmp.Compare(v.secured(a, tactic.Shots()), v.secured(b, tactic.Shots()))
	})
	if safest != v.Best.Moves[0] {
		v.Best = appraise.Outlook{Moves: []board.Move{safest}, Score: v.Best.Score}
	}
	return v.walksInto(shot), !sound && v.net(v.move, shot) < min(v.secured(safest, tactic.Shots()), 0)
}
