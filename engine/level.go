package engine

import (
	"fmt"
	"strings"

	"doublecorner/engine/internal/player"
)

// A Level is how well the engine plays. Every level finishes off a won game.
type Level uint8

const (
	// Easy errs often, as a beginner does: it overlooks captures and never sees a combination.
	Easy = Level(player.Easy)
	// Medium is solid and sees short combinations.
	Medium = Level(player.Medium)
	// Hard is the full engine.
	Hard = Level(player.Hard)
)

// String is "easy", "medium" or "hard".
func (l Level) String() string {
	switch l {
	case Easy:
		return "easy"
	case Medium:
		return "medium"
	}
	return "hard"
}

// ParseLevel reads a level's name, in either letter case.
func ParseLevel(name string) (Level, error) {
	for level := Easy; level <= Hard; level++ {
		if strings.EqualFold(strings.TrimSpace(name), level.String()) {
			return level, nil
		}
	}
	return 0, fmt.Errorf("there is no level %q: the levels are easy, medium and hard", name)
}
