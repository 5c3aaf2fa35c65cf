package screentest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Prose decodes a file of web/prose, and fails the test if the file has a field that the type lacks.
func Prose[T any](t *testing.T, name string) (prose T) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(readProse(t, name)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&prose); err != nil {
		t.Fatalf("%s.json: %v", name, err)
	}
	return prose
}

// readProse looks in each folder above the package under test, where the test runs.
func readProse(t *testing.T, name string) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		content, err := os.ReadFile(filepath.Join(dir, "web", "prose", name+".json"))
		if err == nil {
			return string(content)
		}
	}
	t.Fatalf("there is no web/prose/%s.json", name)
	return ""
}
