package session

import (
	"slices"

	"doublecorner/app/internal/clock"
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/opening"
)

// gameMaker makes new games under a state's choices. It changes nothing.
type gameMaker struct {
	state *State
	seeds func() computer.Seed
}

// next is the game that New game starts. InTurn is the side of a player who takes turns.
func (m gameMaker) next(inTurn game.Side) live.Saved {
	choices, setup := m.state.nextChoices(), m.state.Setup
	g := m.from(setup, choices.Side.in(setup, inTurn))
	switch handicap := *choices.ActiveHandicap(); {
	case !g.IsStandard() || g.Opponent == game.Link:
	case handicap.Men > 0 && setup.Kind.Supports(game.Handicaps):
		g.Handicap, g.Start = handicap, handicap.Start(g.Own())
	case m.state.Ballots && setup.Kind.Supports(game.Ballots):
		g.Ballot = opening.DrawBallot(uint32(g.Seed))
		g.Moves = g.Ballot.Moves()
	}
	return g
}

// from takes only the choices that do not bear on the first position.
func (m gameMaker) from(setup game.Setup, player game.Side) live.Saved {
	choices := m.state.nextChoices()
	g := live.Saved{Record: game.Record{Setup: setup}, Opponent: choices.Opponent, Player: player, Seed: m.seeds()}
	if g.Opponent == game.Friend {
		g.FriendSide, g.Names = choices.FriendSide, choices.namesBySide(choices.FriendSide)
		g.Hints, g.Clock = choices.Hints, clock.New(choices.Clock)
	}
	return g
}

// again starts where the game on the board did. A game by link has no moves that were made elsewhere.
func (m gameMaker) again(player game.Side) live.Saved {
	last := m.state.Current
	g := m.from(last.Setup, player)
	if last.Given > 0 && g.Opponent != game.Link {
		g.Moves, g.Given = slices.Clone(last.Moves[:last.Given]), last.Given
	}
	return g
}

// ballot is one of the two games from a ballot.
func (m gameMaker) ballot(ballot opening.Ballot, player game.Side, pair live.Pair) live.Saved {
	setup := m.state.Setup
	setup.Start = ballot.Start()
	g := m.from(setup, player)
	g.Ballot, g.Moves, g.Pair = ballot, ballot.Moves(), pair
	return g
}
