package study

import (
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/engine/line/findings"
)

// Grid holds the winners of the a-g-b games under one rule for jumps.
type Grid struct {
	solved findings.Grid
	like   game.Setup
}

// Cell is one game of a grid.
type Cell struct {
	Setup  game.Setup
	Winner game.Side
}

// NewGrid returns the grid for a rule for jumps.
func NewGrid(optionalJumps bool) Grid {
	like := game.Setup{Kind: game.Line, OptionalJumps: optionalJumps}
	return Grid{findings.Load(like.Jumps()).Grid, like}
}

// Gaps is the widest gap that the grid covers.
func (g Grid) Gaps() int { return g.solved.Gaps }

// Rows lists the games with one gap: a row for each number of dimes, and in it a cell for each number of pennies.
func (g Grid) Rows(gap int) [][]Cell {
	rows := make([][]Cell, g.solved.Coins)
	for dimes := 1; dimes <= g.solved.Coins; dimes++ {
		for pennies := 1; pennies <= g.solved.Coins; pennies++ {
			winner, _ := g.solved.Winner(dimes, gap, pennies)
			cell := Cell{g.like, game.LineSide(winner)}
			cell.Setup.Start = fmt.Sprintf("%d-%d-%d", dimes, gap, pennies)
			rows[dimes-1] = append(rows[dimes-1], cell)
		}
	}
	return rows
}
