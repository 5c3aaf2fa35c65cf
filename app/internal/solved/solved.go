// Package solved looks up the games of one-dimensional checkers whose results ship with the app.
package solved

import (
	"strings"
	"sync"

	"doublecorner/app/internal/game"
	"doublecorner/engine/line"
	"doublecorner/engine/line/findings"
)

var byJumps = [...]func() findings.Findings{
	line.Compulsory: sync.OnceValue(func() findings.Findings { return findings.Load(line.Compulsory) }),
	line.Optional:   sync.OnceValue(func() findings.Findings { return findings.Load(line.Optional) }),
}

// Findings is the tables for a setup's rule for jumps.
func Findings(like game.Setup) findings.Findings { return byJumps[like.Jumps()]() }

// Value is what the tables hold of a checked setup, which is nothing unless it is an a-g-b line.
func Value(setup game.Setup) line.Value {
	if game.Spell(setup.Start).Counts == "" {
		return line.Value{}
	}
	count := func(square rune) int { return strings.Count(setup.Start, string(square)) }
	return Findings(setup).Value(count(game.Dime), count(game.Empty), count(game.Penny))
}

// Armies is the a-g-b line under a setup's rule for jumps.
func Armies(like game.Setup, dimes, gap, pennies int) game.Setup {
	start := strings.Repeat(string(game.Dime), dimes) + strings.Repeat(string(game.Empty), gap) + strings.Repeat(string(game.Penny), pennies)
	return game.Setup{Kind: game.Line, Start: start, OptionalJumps: like.OptionalJumps}
}

// Ladder lists the setups that lead a newcomer upward, under a setup's rule for jumps.
func Ladder(like game.Setup) (setups []game.Setup) {
	const first, last = 2, 10
	for coins := first; coins <= last; coins++ {
		setups = append(setups, Armies(like, coins, 1, coins))
	}
	return setups
}
