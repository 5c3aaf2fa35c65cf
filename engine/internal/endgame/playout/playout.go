// Package playout plays won endings out against the best defence, to show that a player really wins them.
package playout

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/rules"
)

// WonEndings yields without end positions that the side to move wins. It draws evenly from the materials, so the many
// easy positions of the lopsided ones do not crowd out the rest.
func WonEndings(tables *endgame.Tables, seed uint64) iter.Seq[rules.Position] {
	return func(yield func(rules.Position) bool) {
		random, materials := rand.New(rand.NewPCG(seed, 0)), endgame.Materials(tables.Pieces())
		for {
			// Where wins are rare they are mostly a capture at once, which tests nothing.
			p := RandomPosition(materials[random.IntN(len(materials))], random)
			if p.Jumpers() == 0 && tables.Value(p) == endgame.Win && !yield(rules.Position(p)) {
				return
			}
		}
	}
}

// RandomPosition puts a material's pieces on random squares, with a random side to move.
func RandomPosition(m endgame.Material, random *rand.Rand) board.Position {
	var taken board.Set
	place := func(pieces int, barred board.Set) (placed board.Set) {
		for placed.Count() < pieces {
			placed |= board.Square(1+random.IntN(32)) &^ (taken | barred)
		}
		taken |= placed
		return placed
	}
	men, foeMen := place(m.Men, board.RedBackRow), place(m.FoeMen, board.BlackBackRow)
	kings, foeKings := place(m.Kings, 0), place(m.FoeKings, 0)
	p := board.New(men|kings, foeMen|foeKings, kings|foeKings, board.Black)
	if random.IntN(2) == 0 {
		return p.Turned()
	}
	return p
}

// An Attacker chooses the moves of the side that should win.
type Attacker func(*rules.Game) (rules.Move, error)

// Play plays a game to its end, the attacker moving first. The defender takes any draw or win that it is offered,
// and otherwise runs the draw count as high as it can be forced.
func Play(tables *endgame.Tables, start rules.Position, attack Attacker) (*rules.Game, error) {
	game := rules.NewGame(start)
	for game.Outcome() == rules.InPlay {
		var move rules.Move
		var err error
		if game.Position().Turn() != start.Turn() {
			move = defend(tables, game)
		} else {
			move, err = attack(game)
		}
		if err != nil {
			return game, err
		}
		if err := game.Play(move); err != nil {
			return game, err
		}
	}
	return game, nil
}

func defend(tables *endgame.Tables, game *rules.Game) rules.Move {
	choices := tables.Choices(board.Position(game.Position()), game.QuietPlies())
	return rules.Move(slices.MaxFunc(choices, func(a, b endgame.Choice) int { return cmp.Compare(a.Verdict, b.Verdict) }).Move)
}
