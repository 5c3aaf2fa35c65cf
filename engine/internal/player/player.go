// Package player is the computer as an opponent: what it knows, how each level plays, and when it takes a draw.
package player

import (
	"context"
	"errors"
	"io/fs"
	"time"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/book"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/search"
	"doublecorner/engine/rules"
)

// timeCap protects a very slow device. On any other, the node budgets run out long before.
const timeCap = 3 * time.Second

var errGameOver = errors.New("the game is over")

// Tables is everything in engine/data. Any part may be missing.
type Tables struct {
	search.Knowledge
	Book book.Book
}

// Load reads what it can from files, which may be nil. The error names each table that it had to do without.
func Load(files fs.FS) (tables Tables, err error) {
	if files == nil {
		return tables, nil
	}
	var faults [3]error
	tables.Weights, faults[0] = eval.Load(files)
	tables.Book, faults[1] = book.Load(files)
	tables.Endgames, faults[2] = endgame.Load(files)
	return tables, errors.Join(faults[:]...)
}

// A Player thinks about one game at a time.
type Player struct {
	tables   Tables
	searcher *search.Searcher
}

// New returns a player who knows what is in the tables.
func New(tables Tables) *Player {
	return &Player{tables: tables, searcher: search.New(tables.Knowledge, 0)}
}

// searchAfresh searches with a clean memory, so that the result does not depend on earlier searches.
func (p *Player) searchAfresh(ctx context.Context, root search.Root, knowledge search.Knowledge, request search.Request) search.Result {
	request.Time = timeCap
	p.searcher.Knowledge = knowledge
	p.searcher.Forget(request.Nodes)
	return p.searcher.Search(ctx, root, request)
}

// Choose picks a move at a strength. The same game, rung and seed give the same move.
func (p *Player) Choose(ctx context.Context, game *rules.Game, rung Rung, seed uint64) (rules.Move, error) {
	if game.Outcome() != rules.InPlay {
		return rules.Move{}, errGameOver
	}
	moves := game.Position().Moves()
	choice := moves[0]
	if len(moves) > 1 {
		choice = rules.Move(p.choose(ctx, search.RootOf(game), rung.style(), seed))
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
		plain        = eval.Man / 2
	)
	if game.Outcome() != rules.InPlay {
		return false, errGameOver
	}
	root := search.RootOf(game)
	score := p.searchAfresh(ctx, root, p.tables.Knowledge, search.Request{Nodes: hardNodes / 4}).Score
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if root.Position.Turn() != board.Side(side) {
		score = -score
	}
	return score <= -plain || score <= slight && root.Position.Count() <= endingPieces, nil
}
