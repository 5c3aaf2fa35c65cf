package main

import (
	"errors"
	"flag"

	"doublecorner/engine/data"
	"doublecorner/engine/internal/player"
	"doublecorner/engine/internal/train"
)

func runBook(c console, args []string) error {
	builder := train.BookBuilder{Progress: c.note}
	flags := flag.NewFlagSet("book", flag.ContinueOnError)
	flags.IntVar(&builder.Positions, "positions", 1000, "grow the book to this many positions")
	flags.Int64Var(&builder.Nodes, "nodes", 3_000_000, "search this many nodes for a position's best move")
	if err := c.parse(flags, args, 1); err != nil {
		return err
	}
	if builder.Nodes < 1 {
		return errors.New("the search needs at least one node")
	}
	tables, _ := player.Load(data.Files) // the built-in book may be the very thing that is missing
	if tables.Weights == nil {
		return errors.New("the built-in weights are missing or damaged: train them first")
	}
	builder.Folder, builder.Knowledge = flags.Arg(0), tables.Knowledge
	return builder.Run()
}
