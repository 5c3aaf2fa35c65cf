package coach

import (
	"context"

	"doublecorner/engine/rules"
)

// JudgeBy is Judge with a search of any size.
func (c Coach) JudgeBy(ctx context.Context, game *rules.Game, move rules.Move, nodes int64) (*Mistake, error) {
	return c.examine(ctx, game, move, nodes, (*verdict).fault)
}

// Sentence words a reason.
var Sentence = Reason.sentence
