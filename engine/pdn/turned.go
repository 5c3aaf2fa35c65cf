package pdn

import (
	"slices"
	"sync"
)

// An attempt is what came of reading a game with its square names counted from one side of the board.
type attempt struct {
	game    Game
	stop    *flaw
	notices []flaw
	// mayBeTurned is set if the square names may be counted from Black's side, and american if a tag names that game.
	mayBeTurned, american bool
	terminated            bool
}

func attemptGame(file string, bounds span, turned bool) attempt {
	p := newParser(file, bounds, turned)
	game, stop := p.game()
	american, _ := p.declaredGame()
	opensAsWhite := p.tagNamed("P1").text != "" && game.Start == redFirstStart()
	return attempt{game, stop, p.notices, p.hasNames && (stop != nil || opensAsWhite), american, p.terminated()}
}

// A gameReader reads the games of one file. Some sites count square names from the first mover's side, as Russian
// draughts does, and a short game may be legal under both rules. So without a tag the whole file has to agree.
type gameReader struct {
	file           string
	allLegalTurned func() bool
}

func newGameReader(file string, games []span) gameReader {
	return gameReader{file, sync.OnceValue(func() bool {
		return !slices.ContainsFunc(games, func(game span) bool {
			plain := attemptGame(file, game, false)
			return plain.mayBeTurned && !plain.american && attemptGame(file, game, true).stop != nil
		})
	})}
}

func (r gameReader) read(bounds span) attempt {
	plain := attemptGame(r.file, bounds, false)
	if !plain.mayBeTurned {
		return plain
	}
	turned := attemptGame(r.file, bounds, true)
	switch {
	case turned.stop == nil && (plain.american || r.allLegalTurned()):
		return turned
	case plain.stop == nil:
	case turned.stop == nil:
		plain.stop.cause = texts.New(needsGameType, plain.stop.cause)
	case plain.american && turned.stop.at > plain.stop.at:
		return turned
	}
	return plain
}
