// Package generate solves the endings, checks them and makes the file that package endgame reads.
package generate

import (
	"fmt"
	"os"

	"doublecorner/engine/internal/endgame"
)

// Progress is called as each task starts on each ending.
type Progress func(task string, ending endgame.Material, number, endings int)

// File makes the tables of up to so many pieces, always byte for byte the same. Each ending is saved in the folder
// once solved, and a later run takes it from there. Solved afresh or not, every entry is checked against its
// successors, and then against what the finished file answers.
func File(pieces int, folder string, progress Progress) ([]byte, error) {
	if pieces < 2 || pieces > endgame.MostPieces {
		return nil, fmt.Errorf("the tables hold from 2 to %d pieces, not %d", endgame.MostPieces, pieces)
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	materials := endgame.Materials(pieces)
	each := func(task string, do func(endgame.Material) error) error {
		for i, m := range materials {
			progress(task, m, i+1, len(materials))
			if err := do(m); err != nil {
				return fmt.Errorf("%s %v: %w", task, m, err)
			}
		}
		return nil
	}

	plain := new(plainTables)
	if err := each("solving", func(m endgame.Material) error { return plain.resume(m, folder) }); err != nil {
		return nil, err
	}
	var endings []byte
	if err := each("checking and packing", func(m endgame.Material) error {
		if err := plain.checkSuccessors(m); err != nil {
			return fmt.Errorf("%w; delete %s to solve afresh", err, folder)
		}
		endings = endgame.AppendEnding(endings, m, plainOrder(), plain[m.Key()].verdicts)
		return nil
	}); err != nil {
		return nil, err
	}
	file := endgame.Encode(pieces, endings)
	tables, err := endgame.Decode(file)
	if err != nil {
		return nil, err
	}
	return file, each("reading back", func(m endgame.Material) error { return plain.checkPacked(m, tables) })
}
