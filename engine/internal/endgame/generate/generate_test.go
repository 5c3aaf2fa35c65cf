package generate

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doublecorner/engine/internal/endgame"
)

func threePieces(folder string) ([]byte, error) {
	return File(3, folder, func(string, endgame.Material, int, int) {})
}

func TestAFreshAndAResumedRunMakeTheSavedFile(t *testing.T) {
	want, err := os.ReadFile("testdata/three-pieces.bin")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for _, run := range []string{"fresh", "resumed"} {
		if got, err := threePieces(folder); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("a %s run made another file: %v", run, err)
		}
		// As a run leaves it when stopped in the middle of saving.
		if err := os.Truncate(filepath.Join(folder, "K-KK.solved"), 100); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAWrongEntryIsFound(t *testing.T) {
	folder := t.TempDir()
	if _, err := threePieces(folder); err != nil {
		t.Fatal(err)
	}
	name := filepath.Join(folder, "K-KK.solved")
	saved, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	saved[bytes.IndexByte(saved, byte(endgame.Win.In(33)))] = byte(endgame.Win.In(31))
	if err := os.WriteFile(name, saved, 0o644); err != nil {
		t.Fatal(err)
	}
	if _, err := threePieces(folder); err == nil || !strings.Contains(err.Error(), "its moves make it") {
		t.Errorf("got %v", err)
	}
}
