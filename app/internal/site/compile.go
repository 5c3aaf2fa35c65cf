//go:build !js

package site

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

const program = "doublecorner/app"

// compile returns the sources that come from the toolchain: the bundle, its runtime and its licences.
func compile(ctx context.Context, repo string) (src Sources, err error) {
	repo, err = filepath.Abs(repo)
	if err != nil {
		return Sources{}, err
	}
	work, err := os.MkdirTemp("", "double-corner")
	if err != nil {
		return Sources{}, err
	}
	defer os.RemoveAll(work)
	if err := slimWorkspace(ctx, work, repo); err != nil {
		return Sources{}, err
	}
	src.Bundle, err = link(ctx, work, repo)
	if err != nil {
		return Sources{}, err
	}
	goroot, err := goWasm(ctx, work, "env", "GOROOT")
	if err != nil {
		return Sources{}, err
	}
	src.Runtime, err = os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return Sources{}, err
	}
	src.Licences, err = licences(ctx, work, repo, goroot)
	return src, err
}

// link returns the program as wasm.
func link(ctx context.Context, workspace, repo string) ([]byte, error) {
	// Kept between builds, so that the go command can tell when there is nothing to link.
	output := filepath.Join(repo, ".cache", "app.wasm")
	flags := []string{"build", "-mod=readonly", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", output}
	if _, err := goWasm(ctx, workspace, slices.Concat(flags, inliningFlags(), []string{program})...); err != nil {
		return nil, err
	}
	bundle, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return joinSegments(bundle, clearUnreadTables)
}

// inlinedPackages are those that a search runs, and the runtime, whose small functions would each have to be compiled
// by the browser at the start. Elsewhere inlining is off, since it adds a tenth to the bundle.
var inlinedPackages = []string{
	"doublecorner/engine/internal/...", "doublecorner/engine/line/internal/...", "doublecorner/engine/rules",
	"runtime", "internal/...", "math/...", "encoding/binary", "sync/...",
}

func inliningFlags() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range inlinedPackages {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	return flags
}

// goWasm runs the go command for the browser and returns what it printed.
func goWasm(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm", "GOWORK=")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(bytes.TrimSpace(out)), nil
}
