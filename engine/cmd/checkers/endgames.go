package main

import (
	"flag"
	"os"
	"path/filepath"

	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/endgame/generate"
)

func runEndgames(c console, args []string) error {
	flags := flag.NewFlagSet("endgames", flag.ContinueOnError)
	pieces := flags.Int("pieces", endgame.MostPieces, "solve the endings of up to this many pieces")
	work := flags.String("work", filepath.Join(".cache", "endgames"), "keep solved endings in this `folder`, to resume from")
	if err := c.parse(flags, args, 1); err != nil {
		return err
	}
	// A wrong path is better found before the work than after it.
	if _, err := os.Stat(filepath.Dir(flags.Arg(0))); err != nil {
		return err
	}
	file, err := generate.File(*pieces, *work, func(task string, ending endgame.Material, number, endings int) {
		c.note("%s %d of %d: %v", task, number, endings, ending)
	})
	if err != nil {
		return err
	}
	if err := os.WriteFile(flags.Arg(0), file, 0o644); err != nil {
		return err
	}
	c.say("%s: %d bytes, every entry checked", flags.Arg(0), len(file))
	return nil
}
