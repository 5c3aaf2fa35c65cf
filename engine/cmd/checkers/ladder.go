package main

import (
	"cmp"
	"flag"
	"fmt"

	"doublecorner/engine"
	"doublecorner/engine/coach"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/experiment/ladder"
	"doublecorner/engine/internal/match"
)

func runLadder(c console, args []string) error {
	flags := flag.NewFlagSet("ladder", flag.ContinueOnError)
	games := flags.Int("games", 100, "play this many games in each match")
	topGames := flags.Int("top-games", 20, "play this many where the top rung takes part, since it is slow")
	seed := flags.Uint64("seed", 1, "the seed of the games")
	if err := c.parse(flags, args, 0); err != nil {
		return err
	}
	if err := cmp.Or(checkGames(*games), checkGames(*topGames)); err != nil {
		return err
	}
	experiment := &ladder.Experiment{Coach: coach.New(engine.New(data.Files)), Games: *games, TopGames: *topGames, Seed: *seed}
	for rung := coach.Rung(2); rung <= coach.Top; rung++ {
		tally, err := experiment.Match(experiment.At(rung), rung-1)
		if err != nil {
			return err
		}
		c.say("rung %d against rung %d: %v", rung, rung-1, tally)
	}
	for _, player := range []ladder.Player{
		{Name: "random moves", Player: match.Random()},
		{Name: "the novice", Player: match.Novice()},
		experiment.At(coach.RungOf(engine.Medium)),
		experiment.At(coach.Top),
	} {
		climb, err := experiment.Climb(player)
		if err != nil {
			return fmt.Errorf("%s: %w", player.Name, err)
		}
		c.say("%s: %.1f%% in game %d, then %.1f%% in the next %d, at rung %.1f on average",
			player.Name, 100*climb.AtLimit, ladder.Settling, 100*climb.After, ladder.Scored, climb.Rung)
	}
	return nil
}
