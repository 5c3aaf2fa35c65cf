package play

import (
	"fmt"
	"time"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
)

// Played is the game at a table, for a library to keep.
type Played struct {
	// ID is empty until a person moves. If they take every move back it is given one last time, without Begun.
	ID          game.ID
	Begun, Over bool
	Record      game.Record
	Lineup      Lineup
	// PDN has only the tags of a game on the line.
	PDN pdn.Game
}

// Keeper hears of every change of position at a table, before the table is saved.
type Keeper func(Played)

// KeepWith gives every table a keeper.
func (c *Club) KeepWith(keeper Keeper) {
	c.keeper = keeper
	for _, table := range c.tables {
		table.keeper = keeper
	}
}

func (t *Table) keep() {
	if t.keeper == nil {
		return
	}
	match := &t.state.Match
	if t.lastOwnMove() < 0 {
		t.keeper(Played{ID: match.ID})
		match.ID, match.Date = "", ""
		return
	}
	if match.ID == "" {
		year, month, day := time.Now().Date()
		match.ID, match.Date = game.NewID(), fmt.Sprintf("%d.%02d.%02d", year, int(month), day)
	}
	ending := t.ending()
	t.keeper(Played{ID: match.ID, Begun: true, Over: ending.Over(), Record: match.Record, Lineup: match.Lineup(), PDN: match.transcribe(t.game, ending)})
}
