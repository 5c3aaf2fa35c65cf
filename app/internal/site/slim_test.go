//go:build !js

package site

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheBundleImportsNothingThatTheRemovalsKeepOut(t *testing.T) {
	repo, err := filepath.Abs("../../..")
	if err != nil {
		t.Fatal(err)
	}
	workspace := t.TempDir()
	if err := slimWorkspace(t.Context(), workspace, repo); err != nil {
		t.Fatal(err)
	}
	published, slimmed := bundleImports(t, repo), bundleImports(t, workspace)
	for _, pkg := range []string{"net/http", "crypto/tls", "crypto/aes", "github.com/google/uuid", "regexp"} {
		if !slices.Contains(published, pkg) {
			t.Errorf("go-app as published no longer imports %s, so a removal may be needless", pkg)
		}
		if slices.Contains(slimmed, pkg) {
			t.Errorf("the bundle imports %s", pkg)
		}
	}
}

// bundleImports lists every package of the program, as it would be built from dir.
func bundleImports(t *testing.T, dir string) []string {
	t.Helper()
	list, err := goWasm(t.Context(), dir, "list", "-mod=readonly", "-deps", "doublecorner/app")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(list)
}
