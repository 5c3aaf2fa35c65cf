package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"doublecorner/engine/coach"
	"doublecorner/engine/data"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/puzzle"
	"doublecorner/engine/internal/puzzle/mine"
	"doublecorner/engine/internal/search"
	"doublecorner/engine/internal/tactic"
)

const leastSolverNodes = 1000

func runPuzzles(c console, args []string) error {
	flags := flag.NewFlagSet("puzzles", flag.ContinueOnError)
	nodes := flags.Int64("check", 0, "print only the puzzles that a search of this many `nodes` doubts")
	if err := c.parse(flags, args, 0); err != nil {
		return err
	}
	if *nodes != 0 && *nodes < leastSolverNodes {
		return errors.New("a check needs at least a thousand nodes")
	}
	puzzles, err := coach.Puzzles(data.Files)
	if err == nil && *nodes > 0 {
		puzzles, err = doubted(puzzles, *nodes)
	}
	for _, p := range puzzles {
		c.say("%v\t%s\t%s", p.Start, join(p.Solution, " "), join(p.Themes, ","))
	}
	return err
}

func doubted(puzzles []coach.Puzzle, nodes int64) ([]coach.Puzzle, error) {
	knowledge, err := builtInKnowledge()
	if err != nil {
		return nil, err
	}
	solver := mine.Solver{Searcher: search.New(knowledge, nodes), Nodes: nodes}
	return slices.DeleteFunc(puzzles, func(p coach.Puzzle) bool {
		line := tactic.Line{Start: board.Position(p.Start)}
		for _, m := range p.Solution {
			line.Moves = append(line.Moves, board.Move(m))
		}
		return solver.Confirms(line)
	}), nil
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
	if m.Count < 1 || m.Nodes < leastSolverNodes {
		return errors.New("mining needs at least one puzzle and a thousand nodes")
	}
	var err error
	m.Knowledge, err = builtInKnowledge()
	if err != nil {
		return err
	}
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
