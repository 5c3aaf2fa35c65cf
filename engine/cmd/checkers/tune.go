package main

import (
	"errors"
	"flag"

	"doublecorner/engine/internal/search"
	"doublecorner/engine/internal/train"
)

func runTune(c console, args []string) (err error) {
	tuner := train.Tuner{Progress: c.note}
	flags := flag.NewFlagSet("tune", flag.ContinueOnError)
	flags.IntVar(&tuner.Positions, "positions", 6000, "try each change on this many positions")
	flags.Int64Var(&tuner.Nodes, "nodes", 10_000, "search this many nodes with the margins being tried")
	flags.Int64Var(&tuner.JudgeNodes, "judge", 150_000, "search this many nodes for each move that may be a position's best")
	if err := c.parse(flags, args, 1); err != nil {
		return err
	}
	if min(int64(tuner.Positions), tuner.Nodes, tuner.JudgeNodes) < 1 {
		return errors.New("tuning needs at least one position and one node")
	}
	tuner.Knowledge, err = builtInKnowledge()
	if err != nil {
		return err
	}
	tuner.Folder = flags.Arg(0)
	margins, err := tuner.Run(search.UsualMargins())
	if err == nil {
		c.say("%+v", margins)
	}
	return err
}
