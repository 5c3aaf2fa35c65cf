package play

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"doublecorner/app/internal/game"
)

// Labels is how the squares of the board are marked and moves are written.
type Labels string

// The ways to label squares.
const (
	Numbers  Labels = "numbers"
	Names    Labels = "names"
	NoLabels Labels = "none"
)

// Settings are the choices that hold for every game.
type Settings struct {
	// Game is the game on screen.
	Game   game.Kind `json:"game"`
	Labels Labels    `json:"labels"`
	// Warn holds up a move against the computer that loses a piece to a shot.
	Warn bool `json:"warn,omitempty"`
}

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

// Settings returns the current settings.
func (c *Club) Settings() Settings { return c.settings }

// SetLabels chooses how squares are labelled.
func (c *Club) SetLabels(labels Labels) {
	c.settings.Labels = labels
	c.saver.Save(c.settings)
}

// SetWarn switches the warning before a shot.
func (c *Club) SetWarn(on bool) {
	c.settings.Warn = on
	c.saver.Save(c.settings)
}

// warn lets a move pass if the engine cannot answer.
func (c *Club) warn(record game.Record, answer func(Objection)) Cancel {
	if !c.settings.Warn || record.Kind != game.Checkers || !c.table(record.Kind).state.Match.Opponent.IsComputer() {
		answer(Objection{})
		return nil
	}
	return c.thinker.Warn(record, func(objection Objection, _ error) { answer(objection) })
}

// Show puts a game on screen.
func (c *Club) Show(kind game.Kind) {
	c.settings.Game = kind
	c.saver.Save(c.settings)
}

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
	onScreen := c.settings.Game
	c.loadSettings()
	c.settings.Game = onScreen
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

func (c *Club) loadSettings() {
	c.saver.Load(func(saved Settings) error {
		err := saved.validate()
		if err == nil {
			c.settings = saved
		}
		return err
	})
}

func (s Settings) validate() error {
	if !slices.Contains(game.Kinds(), s.Game) || !slices.Contains([]Labels{Numbers, Names, NoLabels}, s.Labels) {
		return fmt.Errorf("%q with %q is not a setting", s.Game, s.Labels)
	}
	return nil
}
