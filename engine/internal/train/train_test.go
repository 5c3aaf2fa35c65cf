package train

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/book"
	"doublecorner/engine/internal/eval"
	"doublecorner/engine/internal/search"
)

func TestFittingLearnsWhatHoldsInOtherGames(t *testing.T) {
	var byUse [2][]sample
	for _, s := range playBatch(search.Knowledge{}, 1000, 30, 1) {
		byUse[s.use] = append(byUse[s.use], s)
	}
	weights := fit(byUse[fitting])
	if learned, material := rmsError(weights.Evaluate, byUse[heldOut]), rmsError(eval.Material, byUse[heldOut]); learned > 0.95*material {
		t.Errorf("the held-out error is %.4f, and material's alone %.4f", learned, material)
	}
}

func TestTheRoundedWeightsJudgeAsTheModelDoes(t *testing.T) {
	samples, m := playBatch(search.Knowledge{}, 50, 30, 1), model{cells: make([]cell, eval.FeaturesAndParents)}
	for _, s := range samples {
		m.learn(s, learningRate)
	}
	weights := m.rounded()
	for _, s := range samples {
		want, _ := m.evaluate(s.position())
		if got := weights.Evaluate(s.position()); math.Abs(float64(got)-float64(want)) > 5+math.Abs(float64(want))/20 {
			t.Fatalf("%+v: got %d, want about %.1f", s, got, want)
		}
	}
}

func TestAResultFlowsBackUntilAStrayMove(t *testing.T) {
	p := board.Start()
	got := label(nil, []turn{
		{position: p, isSample: true, explored: true},
		{position: p, isSample: true},
		{position: p, forced: true},
		{position: p, score: search.Win},
	}, fitting)
	for i, want := range []float64{lambda + (1-lambda)/2, 0.5} {
		if math.Abs(got[i].share()-want) > 0.001 {
			t.Errorf("label %d is %.3f, want %.3f", i, got[i].share(), want)
		}
	}
}

func TestAStoppedCourseResumesToTheSameWeights(t *testing.T) {
	var said []string
	config := Config{Folder: t.TempDir(), Rounds: 2, Batches: 2, BatchGames: 5, Nodes: 30, MatchGames: 2}
	config.Progress = func(format string, _ ...any) { said = append(said, format) }
	whole, err := config.Run()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"batch-0001", eval.File, "score"} {
		if err := os.Remove(config.path(1, name)); err != nil {
			t.Fatal(err)
		}
	}
	said = nil
	if resumed, err := config.Run(); err != nil || *resumed != *whole || len(said) != 3 {
		t.Errorf("resuming gave other weights, or redid finished work: %v, %q", err, said)
	}
}

func TestABatchCutShortIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "batch")
	samples := playBatch(search.Knowledge{}, 2, 30, 1)
	if err := writeSamples(path, samples); err != nil {
		t.Fatal(err)
	}
	if got, err := readSamples(path); err != nil || !slices.Equal(got, samples) {
		t.Errorf("the samples did not read back: %v", err)
	}
	if err := os.Truncate(path, sampleSize+1); err != nil {
		t.Fatal(err)
	}
	if _, err := readSamples(path); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("got %v", err)
	}
}

func TestABookGrownInStagesIsTheSame(t *testing.T) {
	grow := func(stages ...int) []byte {
		builder := BookBuilder{Folder: filepath.Join(t.TempDir(), "new"), Nodes: 500, Progress: func(string, ...any) {}}
		for _, builder.Positions = range stages {
			if err := builder.Run(); err != nil {
				t.Fatal(err)
			}
		}
		grown, err := book.Load(os.DirFS(builder.Folder))
		if err != nil || len(grown) != builder.Positions || len(grown.Moves(board.Start())) == 0 {
			t.Fatalf("got %d positions, %v", len(grown), err)
		}
		return grown.Encode()
	}
	if !bytes.Equal(grow(30), grow(10, 30)) {
		t.Error("the books differ")
	}
}
