package main

import (
	"errors"
	"flag"

	"doublecorner/engine/ballot"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/player"
	"doublecorner/engine/internal/train"
)

func runSelfPlay(c console, args []string) error {
	games := train.Games{Ballots: ballot.Deck(), Progress: c.note}
	flags := flag.NewFlagSet("selfplay", flag.ContinueOnError)
	flags.IntVar(&games.Batches, "batches", 100, "fill the folder up to this many batches")
	flags.IntVar(&games.BatchGames, "games", 1000, "play this many games in a batch")
	flags.Int64Var(&games.Nodes, "nodes", 4000, "search this many nodes for a move")
	seed := flags.Uint("seed", 100, "sets of games with different seeds differ")
	if err := c.parse(flags, args, 1); err != nil {
		return err
	}
	if min(games.Batches, games.BatchGames, int(games.Nodes)) < 1 {
		return errors.New("self-play needs at least one batch, one game and one node")
	}
	tables, err := player.Load(data.Files)
	if err != nil {
		return err
	}
	games.Folder, games.Seed, games.Knowledge = flags.Arg(0), uint32(*seed), tables.Knowledge
	return games.Play()
}
