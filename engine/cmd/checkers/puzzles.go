package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"doublecorner/engine/coach"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/player"
	"doublecorner/engine/internal/puzzle"
	"doublecorner/engine/internal/puzzle/mine"
	"doublecorner/engine/internal/tactic"
)

func runPuzzles(c console, args []string) error {
	if len(args) > 0 {
		return errUsage
	}
	puzzles, err := coach.Puzzles(data.Files)
	for _, p := range puzzles {
		c.say("%v\t%s\t%s", p.Start, join(p.Solution, " "), join(p.Themes, ","))
	}
	return err
}

func join[T any](items []T, separator string) string {
	words := make([]string, len(items))
	for i, item := range items {
		words[i] = fmt.Sprint(item)
	}
	return strings.Join(words, separator)
}

func runMine(c console, args []string) error {
	var m mine.Miner
	flags := flag.NewFlagSet("mine", flag.ContinueOnError)
	flags.IntVar(&m.Count, "puzzles", 1200, "mine this many puzzles")
	flags.Int64Var(&m.Nodes, "nodes", 2_000_000, "confirm each move with a search of this many nodes")
	flags.Uint64Var(&m.Seed, "seed", 1, "the seed of the games")
	if err := c.parse(flags, args, 1); err != nil {
		return err
	}
	if m.Count < 1 || m.Nodes < 1000 {
		return errors.New("mining needs at least one puzzle and a thousand nodes")
	}
	tables, err := player.Load(data.Files)
	if err != nil {
		return err
	}
	m.Knowledge = tables.Knowledge
	var found []tactic.Line
	for line, games := range m.Puzzles {
		found = append(found, line)
		if err := os.WriteFile(flags.Arg(0), puzzle.Encode(found), 0o644); err != nil {
			return err
		}
		if len(found)%50 == 0 {
			c.note("%d puzzles from %d games", len(found), games)
		}
	}
	c.census(found)
	return nil
}

// census counts the puzzles of each theme, grade by grade.
func (c console) census(puzzles []tactic.Line) {
	const all = "all"
	counts := map[puzzle.Theme][puzzle.Grades]int{}
	for _, line := range puzzles {
		for _, theme := range append(puzzle.ThemesOf(line), all) {
			row := counts[theme]
			row[puzzle.RatingOf(line).Grade()]++
			counts[theme] = row
		}
	}
	c.say("\t%s", join(coach.Grades(), "\t"))
	for _, theme := range append(puzzle.Themes(), all) {
		row := counts[theme]
		c.say("%s\t%s", theme, join(row[:], "\t"))
	}
}
