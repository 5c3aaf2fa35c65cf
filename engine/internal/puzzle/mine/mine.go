// Package mine finds puzzles in games that the engine plays against itself, carelessly enough to leave wins about.
package mine

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/puzzle"
	"doublecorner/engine/internal/search"
	"doublecorner/engine/internal/tactic"
)

// A position must pass searches of these sizes before it gets the full one.
const filterNodes, findNodes = 2000, 40_000

// searchedEvery is how seldom a game is searched. The others are only scanned for shots, which is so much quicker that
// even the rare kinds turn up.
const searchedEvery = 6

// A Miner searches for puzzles. The same settings yield the same puzzles.
type Miner struct {
	Knowledge search.Knowledge
	Seed      uint64
	// Count is how many puzzles are wanted.
	Count int
	// Nodes is the size of the searches that confirm one.
	Nodes int64
}

// A kind is a theme at a grade. Capping each keeps the common ones from crowding out the rest.
type kind struct {
	theme puzzle.Theme
	grade int
}

// A solutionKey is a solution as Black would play it. Puzzles that share one differ only in pieces that do not move.
type solutionKey [longest][2]board.Set

type collection struct {
	perKind   int
	kinds     map[kind]int
	solutions map[solutionKey]bool
	seen      map[board.Position]bool
}

// Puzzles yields each as it is confirmed, with the number of games played so far.
func (m Miner) Puzzles(yield func(line tactic.Line, games int) bool) {
	const kindsInPractice = 17
	c := collection{(m.Count + kindsInPractice - 1) / kindsInPractice, map[kind]int{}, map[solutionKey]bool{}, map[board.Position]bool{}}
	quick, deep := search.New(m.Knowledge, findNodes), search.New(m.Knowledge, m.Nodes)
	player, random := search.New(search.Knowledge{}, 0), rand.New(rand.NewPCG(m.Seed, 0))
	for games, found := 1, 0; ; games++ {
		for p := range candidates(player, random) {
			if games%searchedEvery != 0 && !c.wantsShot(p) {
				continue
			}
			line, ok := c.confirm(p, Solver{quick, filterNodes}, Solver{quick, findNodes}, Solver{deep, m.Nodes})
			if !ok {
				continue
			}
			c.add(line)
			found++
			if !yield(line, games) || found == m.Count {
				return
			}
			break
		}
	}
}

// confirm keeps a position only if every solver in turn finds a solution that the collection wants.
func (c *collection) confirm(p board.Position, solvers ...Solver) (line tactic.Line, ok bool) {
	for _, solver := range solvers {
		line, ok = solver.Solve(p)
		if !ok || !c.wants(line) {
			return line, false
		}
	}
	return line, true
}

func (c *collection) wantsShot(p board.Position) bool {
	shot, found := tactic.Find(p, tactic.Shots())
	return found && len(shot.Moves) <= longest && c.wants(shot)
}

func (c *collection) wants(line tactic.Line) bool {
	for p := range line.Plies {
		if slices.ContainsFunc(puzzle.Images(p), func(image board.Position) bool { return c.seen[image] }) {
			return false
		}
	}
	return c.kinds[kindOf(line)] < c.perKind && !c.solutions[keyOf(line)]
}

func (c *collection) add(line tactic.Line) {
	for p := range line.Plies {
		c.seen[puzzle.Images(p)[0]] = true
	}
	c.kinds[kindOf(line)]++
	c.solutions[keyOf(line)] = true
}

// kindOf goes by the last theme, which is the most particular.
func kindOf(line tactic.Line) kind {
	themes := puzzle.ThemesOf(line)
	return kind{themes[len(themes)-1], puzzle.RatingOf(line).Grade()}
}

func keyOf(line tactic.Line) (p solutionKey) {
	for i, m := range line.Moves {
		p[i] = [2]board.Set{m.From(), m.To()}
		if line.Start.Turn() == board.Red {
			p[i] = [2]board.Set{m.From().Turned(), m.To().Turned()}
		}
	}
	return p
}

// candidates plays one game, and yields the positions that may make a puzzle: the side to move has a free choice,
// and outside the endgame tables is not ahead.
func candidates(player *search.Searcher, random *rand.Rand) iter.Seq[board.Position] {
	const shuffling, hopeless = 16, 3 * eval.Man
	return func(yield func(board.Position) bool) {
		request := search.Request{Depth: search.Depth(1 + random.IntN(3)), Noise: eval.Score(20 + random.IntN(40)), Seed: random.Uint64()}
		for root := (search.Root{Position: board.Start()}); root.Position.CanMove() && len(root.Earlier) < shuffling; {
			p := root.Position
			fair := p.Own().Count() <= p.Foe().Count() || p.Count() <= endgame.MostPieces
			if fair && p.Jumpers() == 0 && p.StepCount() > 1 && !yield(p) {
				return
			}
			best := player.Search(context.Background(), root, request)
			if max(best.Score, -best.Score) > hopeless {
				return
			}
			root.Play(best.Move)
		}
	}
}
