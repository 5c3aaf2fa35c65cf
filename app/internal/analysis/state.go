package analysis

import (
	"errors"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// maxNesting is the deepest variation that a game file may have, and so the deepest that the board lets anyone make.
const maxNesting = 64

// State is all that the board remembers.
type State struct {
	// ID is the game's in the library, and empty while it is not there.
	ID        game.ID   `json:"id,omitempty"`
	PDN       string    `json:"pdn"`
	Place     Place     `json:"place,omitempty"`
	Near      game.Side `json:"near,omitempty"`
	EngineOff bool      `json:"engineOff,omitempty"`
}

// Reload catches up with what was saved, and reports whether another tab had changed it.
func (b *Board) Reload() (outrun bool) {
	b.saver.Load(func(saved State) error {
		if saved.Near > game.Second {
			return errors.New("a game has only two sides")
		}
		record, err := pdn.Game{Start: rules.Start()}, error(nil)
		if saved.PDN != "" {
			record, err = game.ReadPDN(saved.PDN)
		}
		if outrun = err == nil; outrun {
			b.set(saved, record)
		}
		return err
	})
	return outrun
}
