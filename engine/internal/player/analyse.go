package player

import (
	"context"

	"doublecorner/engine/internal/search"
	"doublecorner/engine/rules"
)

// analysisNodes is where a longer search seldom changes the result, and would only drain a battery.
const analysisNodes = 60_000_000

// Analyse reports the best few lines of a game in play, as [search.Searcher.Lines] does.
func (p *Player) Analyse(ctx context.Context, game *rules.Game, count int, report func([]search.Line, search.Depth)) error {
	if game.Outcome() != rules.InPlay {
		return errGameOver
	}
	p.Searcher().Lines(ctx, search.RootOf(game), count, analysisNodes, report)
	return ctx.Err()
}

// Searcher is the player's searcher, reset and given all the tables. It is valid until the player next searches.
func (p *Player) Searcher() *search.Searcher {
	p.searcher.Knowledge = p.tables.Knowledge
	p.searcher.Forget(search.Large)
	return p.searcher
}
