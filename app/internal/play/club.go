package play

import (
	"math/rand/v2"

	"doublecorner/app/internal/game"
)

// Club holds the settings and a table for each kind of game.
type Club struct {
	thinker  Thinker
	saver    Saver[Settings]
	savers   func(game.Kind) Saver[State]
	keeper   Keeper
	settings Settings
	tables   map[game.Kind]*Table
}

// OpenClub reads the settings. A table is opened when it is first wanted.
func OpenClub(thinker Thinker, settings Saver[Settings], tables func(game.Kind) Saver[State]) *Club {
	c := &Club{
		thinker:  thinker,
		saver:    settings,
		savers:   tables,
		settings: Settings{Game: game.Checkers, Labels: Numbers},
		tables:   map[game.Kind]*Table{},
	}
	c.loadSettings()
	return c
}

// Table returns the table of the game on screen.
func (c *Club) Table() *Table { return c.table(c.settings.Game) }

// warn lets a move pass if the engine cannot answer.
func (c *Club) warn(record game.Record, answer func(Objection)) Cancel {
	if !c.settings.Warn || record.Kind != game.Checkers || !c.table(record.Kind).state.Match.Opponent.IsComputer() {
		answer(Objection{})
		return nil
	}
	return c.thinker.Warn(record, func(objection Objection, _ error) { answer(objection) })
}

// Show puts a game on screen.
func (c *Club) Show(kind game.Kind) { c.Adjust(func(s *Settings) { s.Game = kind }) }

// Follow opens the game that a link describes. A faulty link changes nothing.
func (c *Club) Follow(link Link) error {
	if err := c.table(link.Kind).Follow(link); err != nil {
		return err
	}
	c.Show(link.Kind)
	return nil
}

// Reload catches up with what another tab saved. This tab keeps its own game on screen.
func (c *Club) Reload() {
	c.reloadSettings()
	for _, table := range c.tables {
		table.Reload()
	}
}

func (c *Club) table(kind game.Kind) *Table {
	if c.tables[kind] == nil {
		c.tables[kind] = Open(kind, c.thinker, c.savers(kind), func() Seed { return Seed(rand.Uint32()) })
		c.tables[kind].keeper, c.tables[kind].critic = c.keeper, c.warn
	}
	return c.tables[kind]
}
