package sealed_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"doublecorner/engine/internal/sealed"
)

func open(file []byte) ([]byte, error) {
	return sealed.Open(fstest.MapFS{"t.bin": {Data: file}}, "t.bin", "test 1")
}

func TestDamageNeverPassesForContent(t *testing.T) {
	content := []byte("a table of some length, of some length")
	file := sealed.Seal("test 1", content)
	if got, err := open(file); err != nil || !bytes.Equal(got, content) {
		t.Fatalf("got %q, %v", got, err)
	}
	for i := range file {
		if _, err := open(file[:i]); err == nil || !strings.Contains(err.Error(), "t.bin is damaged") {
			t.Errorf("cut at %d: got %v", i, err)
		}
		flipped := slices.Clone(file)
		flipped[i] ^= 0x10
		if got, err := open(flipped); err == nil && !bytes.Equal(got, content) {
			t.Errorf("flipped at %d: got %q", i, got)
		}
	}
}

func TestAnotherFormatIsNamed(t *testing.T) {
	if _, err := open(sealed.Seal("test 2", nil)); err == nil || !strings.Contains(err.Error(), `"test 2"`) {
		t.Errorf("got %v", err)
	}
}
