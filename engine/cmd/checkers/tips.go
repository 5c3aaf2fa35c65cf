package main

import (
	"flag"

	"doublecorner/engine/data"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/experiment/tips"
)

func runTips(c console, args []string) error {
	flags := flag.NewFlagSet("tips", flag.ContinueOnError)
	games := flags.Int("games", 10_000, "play this many games for each habit")
	seed := flags.Uint64("seed", 1, "the seed of the games")
	file := flags.String("o", "", "also write the figures to this `file`, as the app reads them")
	if err := c.parse(flags, args, 0); err != nil {
		return err
	}
	if err := checkGames(*games); err != nil {
		return err
	}
	tables, err := endgame.Load(data.Files)
	if err != nil {
		return err
	}
	evidence, err := tips.Measure(tables, *games, *seed)
	if err != nil {
		return err
	}
	for _, h := range evidence.Habits {
		c.say("%s: %.1f%% (95%% interval %.1f%% to %.1f%%)", h.Advice, h.Score, h.Low, h.High)
	}
	for _, r := range evidence.Refuges {
		c.say("%s: a lone king lasts %.1f plies, over %d positions", r.Place, r.Plies, r.Positions)
	}
	if *file == "" {
		return nil
	}
	return writeJSON(*file, evidence)
}
