// Package player is the computer as an opponent: what it knows, how each level plays, and when it takes a draw.
package player

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/search"
	"doublecorner/engine/rules"
)

// timeCap protects a very slow device. On any other, the node budgets run out long before.
const timeCap = 3 * time.Second

var errGameOver = errors.New("the game is over")

// A Player thinks about one game at a time.
type Player struct {
	knowledge search.Knowledge
	searcher  *search.Searcher
}

// Load reads what it can from tables, which may be nil. The error names each table that it had to do without.
func Load(tables fs.FS) (search.Knowledge, error) {
	if tables == nil {
		return search.Knowledge{}, nil
	}
	weights, err := eval.Load(tables)
	return search.Knowledge{Weights: weights}, err
}

// New returns a player with the given knowledge.
func New(knowledge search.Knowledge) *Player {
	return &Player{knowledge: knowledge, searcher: search.New(knowledge, 0)}
}

// think searches with a clean memory, so that the result does not depend on earlier searches.
func (p *Player) think(ctx context.Context, root search.Root, knowledge search.Knowledge, request search.Request) search.Result {
	request.Time = timeCap
	p.searcher.Knowledge = knowledge
	p.searcher.Forget(request.Nodes)
	return p.searcher.Search(ctx, root, request)
}

// Choose picks a move at a level. The same game, level and seed give the same move.
func (p *Player) Choose(ctx context.Context, game *rules.Game, level Level, seed uint64) (rules.Move, error) {
	if game.Outcome() != rules.InPlay {
		return rules.Move{}, errGameOver
	}
	moves := game.Position().Moves()
	choice := moves[0]
	if len(moves) > 1 {
		choice = rules.Move(p.choose(ctx, search.RootOf(game), level, seed))
	}
	if err := ctx.Err(); err != nil {
		return rules.Move{}, err
	}
	return choice, nil
}

// AcceptsDraw reports whether the player, playing side, takes a draw: it does in a level ending or when it stands worse.
func (p *Player) AcceptsDraw(ctx context.Context, game *rules.Game, side rules.Side) (bool, error) {
	const (
		endingPieces = 10
		slight       = eval.Man / 4
		clear        = eval.Man / 2
	)
	if game.Outcome() != rules.InPlay {
		return false, errGameOver
	}
	root := search.RootOf(game)
	score := p.think(ctx, root, p.knowledge, search.Request{Nodes: hardNodes / 4}).Score
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if root.Position.Turn() != board.Side(side) {
		score = -score
	}
	return score <= -clear || score <= slight && root.Position.Count() <= endingPieces, nil
}
