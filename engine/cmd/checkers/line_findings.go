package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"doublecorner/engine/line"
	"doublecorner/engine/line/findings"
)

// findings writes the table of one jump setting, with the n-1-n games up to even.
func (j lineJob) findings(dir string, even int) error {
	if largest := (line.MaxSquares - 1) / 2; even < 1 || even > largest {
		return fmt.Errorf("-even must be from 1 to %d, not %d", largest, even)
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	extent := findings.Extent{Even: even, Timed: 10, Coins: min(even, 8), Gaps: 4, Squares: 11, Facing: 14}
	found, err := findings.Measure(context.Background(), j.jumps, extent, j.limits.Memory)
	if err != nil {
		return err
	}
	text, err := json.MarshalIndent(found, "", "\t")
	if err != nil {
		return err
	}
	name := "compulsory.json"
	if j.jumps == line.Optional {
		name = "optional.json"
	}
	return os.WriteFile(filepath.Join(dir, name), append(text, '\n'), 0o644)
}
