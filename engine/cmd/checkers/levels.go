package main

import (
	"cmp"
	"context"
	"flag"

	"doublecorner/engine"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/match"
	"doublecorner/engine/rules"
)

func runLevels(c console, args []string) error {
	flags := flag.NewFlagSet("levels", flag.ContinueOnError)
	games := flags.Int("games", 312, "play this many games in each match")
	hardGames := flags.Int("hard-games", 40, "play this many games of Hard against Medium, which are slow")
	if err := c.parse(flags, args, 0); err != nil {
		return err
	}
	if err := cmp.Or(checkGames(*games), checkGames(*hardGames)); err != nil {
		return err
	}
	opponent := engine.New(data.Files)
	at := func(level engine.Level) match.Player {
		return &match.Local{Choose: func(game *rules.Game, seed uint64) (rules.Move, error) {
			return opponent.Choose(context.Background(), game, level, engine.Seed(seed))
		}}
	}
	for _, row := range []struct {
		title         string
		first, second match.Player
		games         int
	}{
		{"Easy against random moves", at(engine.Easy), match.Random(), *games},
		{"Easy against the novice", at(engine.Easy), match.Novice(), *games},
		{"Medium against Easy", at(engine.Medium), at(engine.Easy), *games},
		{"Hard against Medium", at(engine.Hard), at(engine.Medium), *hardGames},
	} {
		tally, err := match.Match{Players: [2]match.Player{row.first, row.second}, Openings: match.Ballots(1)}.Play(row.games)
		if err != nil {
			return err
		}
		c.say("%s: %v", row.title, tally)
	}
	return nil
}
