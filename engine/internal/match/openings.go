package match

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"

	"doublecorner/engine/ballot"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/search"
	"doublecorner/engine/rules"
)

// An Opening is where a pair of games begins: a position, and legal moves from it.
type Opening struct {
	Name  string
	Start rules.Position
	Moves []rules.Move
}

func (o Opening) game() *rules.Game {
	game := rules.NewGame(o.Start)
	for _, m := range o.Moves {
		if err := game.Play(m); err != nil {
			panic(fmt.Sprintf("opening %s: %v", o.Name, err))
		}
	}
	return game
}

// Ballots deals the three-move deck over and over. It is shuffled, so that a short match is a fair sample.
func Ballots(seed uint64) iter.Seq[Opening] {
	return func(yield func(Opening) bool) {
		deck := ballot.Deck()
		for random := rand.New(rand.NewPCG(seed, 0)); ; {
			for _, i := range random.Perm(len(deck)) {
				name := strings.TrimSpace(fmt.Sprintf("ballot %d %s", deck[i].Number, deck[i].Name))
				if !yield(Opening{name, rules.Start(), deck[i].Moves[:]}) {
					return
				}
			}
		}
	}
}

// Lopsided deals random openings in which one side stands clearly better without being a man up. They are drawn far
// less often than ballots, so a match on them tells two close players apart sooner.
func Lopsided(seed uint64) iter.Seq[Opening] {
	const plies, least, most = 8, eval.Man / 4, 3 * eval.Man / 4
	return func(yield func(Opening) bool) {
		judge := search.New(search.Knowledge{}, 1<<14)
		for random := rand.New(rand.NewPCG(seed, 1)); ; {
			p := rules.Start()
			for range plies {
				moves := p.Moves()
				p = p.Play(moves[random.IntN(len(moves))])
			}
			score := judge.Search(context.Background(), search.RootOf(rules.NewGame(p)), search.Request{Depth: 7}).Score
			if lead := max(score, -score); least <= lead && lead <= most && !yield(Opening{Name: p.String(), Start: p}) {
				return
			}
		}
	}
}
