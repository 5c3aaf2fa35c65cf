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
		drop(in("resource.go"), `"net/http"`, "http.FileServer(", "\thttp.Handler"),
		// Shared state. It links ciphers and UUIDs, and at start-up sweeps the whole origin's local storage, which
		// deletes the expired entries of other go-app sites, and ends the program where storage is blocked.
		os.Remove(in("state.go")),
		os.Remove(in("crypto.go")),
		drop(in("engine.go"), "e.states.", " stateManager"),
		drop(in("context.go"), "State", "DeviceID()", "crypt", `google/uuid"`, `"encoding/json"`, `"strings"`),
		// Routes by regular expression, which link every table of Unicode.
		drop(in("route.go"), "egexp"),
		drop(in("app.go"), "func RouteWithRegexp("),
	)
}

// drop removes from a gofmt'd file the lines that hold any of the texts, with any block that such a line opens. It
// fails if a text is absent, as it may be in another version of go-app.
func drop(file string, texts ...string) error {
	content, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	for _, text := range texts {
		if !strings.Contains(string(content), text) {
			return fmt.Errorf("go-app has changed: %s no longer holds %q", filepath.Base(file), text)
		}
	}
	var kept []byte
	var blockEnd string
	for line := range strings.Lines(string(content)) {
		switch {
		case blockEnd != "":
			if line == blockEnd {
				blockEnd = ""
			}
		case !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(line, text) }):
			kept = append(kept, line...)
		case strings.HasSuffix(line, "{\n"):
			blockEnd = strings.TrimSuffix(line, strings.TrimLeft(line, "\t")) + "}\n"
		}
	}
	return os.WriteFile(file, kept, 0o644)
}
