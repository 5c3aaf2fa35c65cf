// Package ladder measures the coach's rungs, and how soon the ladder finds a player's own.
package ladder

import (
	"context"
	"fmt"
	"math/rand/v2"

	"doublecorner/engine"
	"doublecorner/engine/coach"
	"doublecorner/engine/internal/match"
	"doublecorner/engine/rules"
)

// A Trial plays matches from the ballots, and none twice.
type Trial struct {
	Coach coach.Coach
	// TopGames is the length of a match between the top rung and one near it, and Games that of a match without it.
	Games, TopGames int
	Seed            uint64

	played map[pairing]match.Tally
}

type pairing struct {
	player string
	rung   coach.Rung
}

// A Player has a fixed strength, and a name of its own.
type Player struct {
	Name string
	// Rung is zero for a player that is not one of the rungs.
	Rung coach.Rung
	match.Player
}

// At plays at a rung.
func (t *Trial) At(rung coach.Rung) Player {
	return Player{fmt.Sprint("rung ", rung), rung, &match.Local{Choose: func(game *rules.Game, seed uint64) (rules.Move, error) {
		return t.Coach.Choose(context.Background(), game, rung, engine.Seed(seed))
	}}}
}

// Match is a player's results against a rung.
func (t *Trial) Match(player Player, rung coach.Rung) (match.Tally, error) {
	if tally, played := t.played[pairing{player.Name, rung}]; played {
		return tally, nil
	}
	players := [2]match.Player{player, t.At(rung)}
	m := match.Match{Players: players, Openings: match.Ballots(t.Seed), Repetition: true, Seed: t.Seed}
	tally, err := m.Play(t.length(player.Rung, rung))
	if t.played == nil {
		t.played = map[pairing]match.Tally{}
	}
	t.played[pairing{player.Name, rung}] = tally
	return tally, err
}

func (t *Trial) length(a, b coach.Rung) int {
	const mismatch, mismatchGames = 4, 4
	switch {
	case max(a, b) < coach.Top:
		return t.Games
	case min(a, b) > coach.Top-mismatch:
		return t.TopGames
	}
	return mismatchGames
}

// The climb of each simulated player: so many games to settle, and then so many that are scored.
const (
	Settling = 15
	Scored   = 15
	climbers = 2000
)

// A Climb is how simulated players of one strength fare on the ladder.
type Climb struct {
	// AtLimit is their score in the last settling game, and After in the scored games.
	AtLimit, After float64
	// Rung is the mean over the scored games.
	Rung float64
}

// Climb sends many copies of a player up the ladder. Each result is drawn from a real match between the player and
// that rung, which is played when a copy first gets there.
func (t *Trial) Climb(player Player) (climb Climb, err error) {
	dice := rand.New(rand.NewPCG(t.Seed, 0))
	for range climbers {
		var ladder coach.Ladder
		for game := 1; game <= Settling+Scored; game++ {
			rung := ladder.Rung()
			tally, err := t.Match(player, rung)
			if err != nil {
				return Climb{}, err
			}
			switch score := tally.Score(); {
			case game == Settling:
				climb.AtLimit += score / climbers
			case game > Settling:
				climb.After += score / climbers / Scored
				climb.Rung += float64(rung) / climbers / Scored
			}
			ladder = ladder.After(anyResult(tally, dice))
		}
	}
	return climb, nil
}

func anyResult(tally match.Tally, dice *rand.Rand) coach.Result {
	switch game := dice.IntN(tally.Games()); {
	case game < tally.Wins:
		return coach.Won
	case game < tally.Wins+tally.Draws:
		return coach.Drew
	}
	return coach.Lost
}
