package train

import (
	"path/filepath"
	"slices"
	"testing"

	"doublecorner/engine/ballot"
	"doublecorner/engine/internal/search"
)

func TestASetOfGamesGrowsWithoutPlayingABatchTwice(t *testing.T) {
	played := 0
	games := Games{Folder: t.TempDir(), BatchGames: 6, Nodes: 30, Seed: 7, Ballots: ballot.Deck(), Progress: func(string, ...any) { played++ }}
	for _, games.Batches = range []int{1, 3} {
		if err := games.Play(); err != nil {
			t.Fatal(err)
		}
	}
	got, err := readSamples(filepath.Join(games.Folder, "batch-0002"))
	if want := playBatch(search.Knowledge{}, 6, 30, 7<<32|2, ballot.Deck()...); err != nil || played != 3 || !slices.Equal(got, want) {
		t.Errorf("played %d batches, and the last has %d positions for %d: %v", played, len(got), len(want), err)
	}
	if slices.Equal(got, playBatch(search.Knowledge{}, 6, 30, 7<<32|2)) {
		t.Error("the ballots changed no game")
	}
}
