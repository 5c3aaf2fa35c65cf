package eval

import (
	"io/fs"

	"doublecorner/engine/internal/board"
)

// Weights is a learned evaluation. None has been trained yet.
type Weights struct{}

// Evaluate judges a quiet position.
func (w *Weights) Evaluate(p board.Position) Score { return Plain(p) }

// Load reads the weights.
func Load(fs.FS) (*Weights, error) { return &Weights{}, nil }
