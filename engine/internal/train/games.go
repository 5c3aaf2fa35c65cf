package train

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"doublecorner/engine/ballot"
	"doublecorner/engine/internal/search"
)

// Games is a set of self-play games. Their labelled positions do not depend on the evaluation's features, so one set
// serves any model.
type Games struct {
	// Folder gets Batches files of BatchGames games, played at Nodes a move.
	Folder              string
	Batches, BatchGames int
	Nodes               int64
	Seed                uint32
	// Ballots, if there are any, start half of the games. The rest start with random moves.
	Ballots   []ballot.Ballot
	Knowledge search.Knowledge
	Progress  func(format string, args ...any)
}

// Play shares the batches that the folder lacks among the cores. A batch depends only on the terms and its number.
func (g Games) Play() error {
	if err := os.MkdirAll(g.Folder, 0o755); err != nil {
		return err
	}
	var workers sync.WaitGroup
	var printing sync.Mutex
	cores, faults := make(chan struct{}, runtime.GOMAXPROCS(0)), make([]error, g.Batches)
	for batch := range g.Batches {
		path := filepath.Join(g.Folder, fmt.Sprintf("batch-%04d", batch))
		if _, err := os.Stat(path); err == nil {
			continue
		}
		cores <- struct{}{}
		workers.Go(func() {
			defer func() { <-cores }()
			seed := uint64(g.Seed)<<32 | uint64(batch)
			faults[batch] = writeSamples(path, playBatch(g.Knowledge, g.BatchGames, g.Nodes, seed, g.Ballots...))
			printing.Lock()
			defer printing.Unlock()
			g.Progress("played batch %d of %d", batch+1, g.Batches)
		})
	}
	workers.Wait()
	return cmp.Or(faults...)
}
