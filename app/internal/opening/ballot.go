package opening

import (
	"slices"
	"sync"

	"doublecorner/app/internal/game"
	"doublecorner/engine/ballot"
)

// Ballot is an opening of American checkers that is drawn by lot: the number of a three-move opening, or the code of
// an 11-man ballot. The zero Ballot is a game with a free start.
type Ballot int

var deck = sync.OnceValue(ballot.Deck)

// ThreeMove lists all 174 in order of number. Most have no name of their own.
var ThreeMove = sync.OnceValue(func() (openings []Opening) {
	for _, card := range ballot.All() {
		openings = append(openings, Opening{card.Name, Ballot(card.Number), game.FromAmerican(card.Moves[:])})
	}
	return openings
})

// DrawBallot picks a three-move opening from the deck.
func DrawBallot(seed uint32) Ballot { return Ballot(deck()[seed%uint32(len(deck()))].Number) }

// Barred reports whether a three-move opening is left out of the deck, as too hard on one side.
func (b Ballot) Barred() bool {
	return !slices.ContainsFunc(deck(), func(card ballot.Ballot) bool { return card.Number == int(b) })
}

// Plies is how many moves the ballot deals.
func (b Ballot) Plies() int {
	switch {
	case b == 0:
		return 0
	case b.ElevenMan():
		return 2
	}
	return len(ballot.Ballot{}.Moves)
}

// Start is the position from which the ballot's moves are made.
func (b Ballot) Start() string {
	if b.ElevenMan() {
		return b.elevenManStart()
	}
	return game.Checkers.Standard().Start
}

// Moves lists the moves that the ballot deals. A number that is no ballot's deals none.
func (b Ballot) Moves() []game.Notation {
	if b.ElevenMan() {
		return []game.Notation{b.lot(game.First).move(game.First), b.lot(game.Second).move(game.Second)}
	}
	return game.Notations(b.opening().Moves)
}

// Name is a three-move ballot's name among players, such as "Edinburgh". See [Of].
func (b Ballot) Name() string { return ballotNames()[b] }

var ballotNames = sync.OnceValue(func() map[Ballot]string {
	names := map[Ballot]string{}
	for _, opening := range ThreeMove() {
		names[opening.Ballot] = Of(opening.Moves).Name
	}
	return names
})

func (b Ballot) opening() Opening {
	if b < 1 || int(b) > len(ThreeMove()) {
		return Opening{}
	}
	return ThreeMove()[b-1]
}
