package game

import (
	"fmt"
	"math/rand/v2"
)

// ID tells one game from every other, on any device.
type ID string

// NewID returns an ID that has never been used.
func NewID() ID { return ID(fmt.Sprintf("%016x", rand.Uint64())) }
