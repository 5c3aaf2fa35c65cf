package game

import (
	"errors"

	"doublecorner/engine/pdn"
)

// ReadPDN reads the first game of a text.
func ReadPDN(text string) (pdn.Game, error) {
	entries, err := pdn.Read([]byte(text))
	if err != nil {
		return pdn.Game{}, err
	}
	for entry := range entries {
		if entry.Fault != nil {
			return pdn.Game{}, errors.New(entry.Fault.Cause)
		}
		return entry.Game, nil
	}
	return pdn.Game{}, errors.New("it holds no game")
}
