package main

import (
	"context"
	"flag"
	"fmt"

	"doublecorner/engine"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/endgame/playout"
	"doublecorner/engine/rules"
)

func runConvert(c console, args []string) error {
	flags := flag.NewFlagSet("convert", flag.ContinueOnError)
	games := flags.Int("games", 2000, "play this many won endings")
	levelName := flags.String("level", "hard", "the `level` that has to win them")
	seed := flags.Uint64("seed", 1, "the seed of the endings and of the level's play")
	if err := c.parse(flags, args, 0); err != nil {
		return err
	}
	if *games < 1 {
		return fmt.Errorf("the games must be 1 or more, not %d", *games)
	}
	level, err := engine.ParseLevel(*levelName)
	if err != nil {
		return err
	}
	tables, err := endgame.Load(data.Files)
	if err != nil {
		return err
	}
	attacker := engine.New(data.Files)
	var played, won, plies, longest int
	for start := range playout.WonEndings(tables, *seed) {
		game, err := playout.Play(tables, start, func(game *rules.Game) (rules.Move, error) {
			return attacker.Choose(context.Background(), game, level, engine.Seed(*seed))
		})
		if err != nil {
			return fmt.Errorf("from %v: %w", start, err)
		}
		if game.Outcome() == rules.WinFor(start.Turn()) {
			won++
		} else {
			c.note("not won from %v: %v", start, game.Moves())
		}
		played, plies, longest = played+1, plies+len(game.Moves()), max(longest, len(game.Moves()))
		if played == *games {
			break
		}
		if played%100 == 0 {
			c.note("so far %d of %d won", won, played)
		}
	}
	c.say("%d of %d won by %v, in %.1f plies on average and %d at most", won, played, level, float64(plies)/float64(played), longest)
	if won < played {
		return fmt.Errorf("%d won endings slipped away", played-won)
	}
	return nil
}
