package player

import (
	"context"

	"doublecorner/engine/internal/search"
	"doublecorner/engine/rules"
)

// analysisNodes is where more thought seldom changes a verdict, and would only drain a phone.
const analysisNodes = 60_000_000

// Analyse reports the best few lines of a game in play, as [search.Searcher.Lines] does.
func (p *Player) Analyse(ctx context.Context, game *rules.Game, count int, report func([]search.Line, int)) error {
	if game.Outcome() != rules.InPlay {
		return errGameOver
	}
	p.Searcher().Lines(ctx, search.RootOf(game), count, analysisNodes, report)
	return ctx.Err()
}

// Searcher lends the player's own, with all its knowledge and a clean memory, until the player next thinks.
func (p *Player) Searcher() *search.Searcher {
	p.searcher.Knowledge = p.tables.Knowledge
	p.searcher.Forget(search.Large)
	return p.searcher
}
