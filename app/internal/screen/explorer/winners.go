package explorer

import (
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/engine/line/findings"
)

// winners holds the winners of the a-g-b games under one rule for jumps.
type winners struct {
	solved findings.Grid
	like   game.Setup
}

// cell is one game of a grid.
type cell struct {
	Setup  game.Setup
	Winner game.Side
}

// loadWinners returns the grid for a rule for jumps.
func loadWinners(optionalJumps bool) winners {
	like := game.Setup{Kind: game.Line, OptionalJumps: optionalJumps}
	return winners{findings.Load(like.Jumps()).Grid, like}
}

// gaps is the widest gap that the grid covers.
func (w winners) gaps() int { return w.solved.Gaps }

// rows lists the games with one gap: a row for each number of dimes, and in it a cell for each number of pennies.
func (w winners) rows(gap int) [][]cell {
	rows := make([][]cell, w.solved.Coins)
	for dimes := 1; dimes <= w.solved.Coins; dimes++ {
		for pennies := 1; pennies <= w.solved.Coins; pennies++ {
			winner, _ := w.solved.Winner(dimes, gap, pennies)
			c := cell{w.like, game.LineSide(winner)}
			c.Setup.Start = fmt.Sprintf("%d-%d-%d", dimes, gap, pennies)
			rows[dimes-1] = append(rows[dimes-1], c)
		}
	}
	return rows
}
