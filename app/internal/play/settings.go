package play

import (
	"fmt"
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
	Warn      bool `json:"warn,omitempty"`
	Sound     bool `json:"sound,omitempty"`
	Vibration bool `json:"vibration,omitempty"`
	// InstallAdvised is set once the player has been told that installing protects his games.
	InstallAdvised bool `json:"installAdvised,omitempty"`
}

// Settings returns the current settings.
func (c *Club) Settings() Settings { return c.settings }

// Adjust changes some of the settings, and leaves the others as any tab last set them.
func (c *Club) Adjust(change func(*Settings)) {
	c.reloadSettings()
	change(&c.settings)
	c.saver.Save(c.settings)
}

// reloadSettings keeps this tab's own game on screen.
func (c *Club) reloadSettings() {
	onScreen := c.settings.Game
	c.loadSettings()
	c.settings.Game = onScreen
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
