//go:build !js

package site

import (
	"context"
	"fmt"
	gobuild "go/build"
	"os"
	"path/filepath"
)

const goApp = "github.com/maxence-charriere/go-app/v10"

// slimWorkspace makes dir a Go workspace in which the repository builds against a copy of go-app without the
// removals. Nothing is added or rewritten, so the program also builds against go-app as it is published.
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

// slim applies the removals to the files of go-app's package app that a build for the browser would use.
func slim(dir string) error {
	browser := gobuild.Default
	browser.GOOS, browser.GOARCH = "js", "wasm"
	pkg, err := browser.ImportDir(dir, 0)
	if err != nil {
		return err
	}
	r, published := reader{dir: os.DirFS(dir)}, Files{}
	for _, name := range pkg.GoFiles {
		published[name] = r.join(name)
	}
	if r.err != nil {
		return r.err
	}
	kept, err := remove(published, removals)
	if err != nil {
		return fmt.Errorf("go-app does not match app/internal/site/removals.go: %w", err)
	}
	return kept.Write(dir)
}
