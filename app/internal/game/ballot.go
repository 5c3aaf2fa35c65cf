package game

import (
	"slices"
	"sync"

	"doublecorner/engine/ballot"
)

// Ballot is the number of a three-move opening of American checkers. The zero Ballot is a game with a free start.
type Ballot int

var cards = sync.OnceValue(ballot.Deck)

// DrawBallot picks an opening from the deck.
func DrawBallot(seed uint32) Ballot {
	deck := cards()
	return Ballot(deck[seed%uint32(len(deck))].Number)
}

// Plies is how many moves the ballot deals.
func (b Ballot) Plies() int {
	if b == 0 {
		return 0
	}
	return len(ballot.Ballot{}.Moves)
}

// Moves lists the moves that the ballot deals. A number that is not in the deck deals none.
func (b Ballot) Moves() []Notation {
	card, ok := b.card()
	if !ok {
		return nil
	}
	return Notations(card.Moves[:])
}

// Opening is the ballot's name among players, such as "Edinburgh". One with no name of its own goes by that of its
// first move.
func (b Ballot) Opening() string {
	card, ok := b.card()
	if !ok || card.Name != "" {
		return card.Name
	}
	return map[string]string{
		"9-13": "Edinburgh", "9-14": "Double Corner", "10-14": "Denny", "10-15": "Kelso",
		"11-15": "Old Faithful", "11-16": "Bristol", "12-16": "Dundee",
	}[card.Moves[0].String()]
}

func (b Ballot) card() (ballot.Ballot, bool) {
	if b == 0 {
		return ballot.Ballot{}, false
	}
	deck := cards()
	i := slices.IndexFunc(deck, func(card ballot.Ballot) bool { return card.Number == int(b) })
	if i < 0 {
		return ballot.Ballot{}, false
	}
	return deck[i], true
}
