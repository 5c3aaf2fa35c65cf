//go:build !js

package site

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// slimWorkspace makes dir a Go workspace in which the repository builds against a copy of go-app with a few things
// taken out. Nothing is added or rewritten, so the program also builds against go-app as it is published.
func slimWorkspace(ctx context.Context, dir, repo string) error {
	published, err := goWasm(ctx, repo, "list", "-m", "-f", "{{.Dir}}", goApp)
	if err != nil {
		return err
	}
	version, err := goWasm(ctx, repo, "list", "-m", "-f", "{{.GoVersion}}")
	if err != nil {
		return err
	}
	goMod, err := os.ReadFile(filepath.Join(published, "go.mod"))
	if err != nil {
		return err
	}
	workspace := Files{
		"go.work":       fmt.Appendf(nil, "go %s\nuse %q\nreplace %s => ./go-app\n", version, repo, goApp),
		"go-app/go.mod": goMod,
	}
	if err := workspace.Write(dir); err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(dir, "go-app", "pkg"), os.DirFS(filepath.Join(published, "pkg"))); err != nil {
		return err
	}
	return slim(filepath.Join(dir, "go-app", "pkg", "app"))
}

func slim(pkg string) error {
	in := func(name string) string { return filepath.Join(pkg, name) }
	return errors.Join(
		// The server. The linker drops its code but keeps what net/http and crypto/tls set up, a fifth of the bundle.
		os.Remove(in("http.go")),
		os.Remove(in("static.go")),
		os.Remove(in("wasm.go")),
		dropLines(in("resource.go"), `"net/http"`, "http.FileServer(", "\thttp.Handler"),
		// A sweep of the whole origin's local storage at start-up, which deletes the expired entries of other go-app
		// sites, and ends the program where storage is blocked.
		dropLines(in("engine.go"), ".CleanupExpiredPersistedStates("),
	)
}

// dropLines removes from a file the lines that hold any of the texts. It fails if one is absent, as it may be in
// another version of go-app.
func dropLines(file string, texts ...string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	lines := slices.Collect(strings.Lines(string(content)))
	for _, text := range texts {
		before := len(lines)
		lines = slices.DeleteFunc(lines, func(line string) bool { return strings.Contains(line, text) })
		if len(lines) == before {
			return fmt.Errorf("go-app has changed: %s no longer holds %q", filepath.Base(file), text)
		}
	}
	return os.WriteFile(file, []byte(strings.Join(lines, "")), 0o644)
}
