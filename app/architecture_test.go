//go:build !js

package main

import (
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// graph gives each of the app's packages the others that it imports. The screens count as one.
type graph map[string][]string

func readGraph(t *testing.T) graph {
	t.Helper()
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}}`, ".")
	list.Env = append(list.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	g := graph{}
	for line := range strings.Lines(string(output)) {
		paths := strings.Fields(line)
		importer, ours := shortName(paths[0])
		for _, path := range paths[1:] {
			if name, _ := shortName(path); ours && name != "" && !slices.Contains(g[importer], name) {
				g[importer] = append(g[importer], name)
			}
		}
	}
	return g
}

func shortName(path string) (name string, ours bool) {
	name, ours = strings.CutPrefix(path, "doublecorner/app/internal/")
	switch {
	case path == "doublecorner/app":
		return "main", true
	case !ours:
		return "", false
	case strings.HasPrefix(name, "screen/"):
		return "screen/*", true
	}
	return name, true
}

func (g graph) reaches(from, to string) bool {
	return slices.ContainsFunc(g[from], func(next string) bool { return next == to || g.reaches(next, to) })
}

// arrows leaves out each that others imply.
func (g graph) arrows() (lines []string) {
	for _, importer := range slices.Sorted(maps.Keys(g)) {
		direct := slices.DeleteFunc(slices.Sorted(slices.Values(g[importer])), func(name string) bool {
			return slices.ContainsFunc(g[importer], func(other string) bool { return g.reaches(other, name) })
		})
		lines = append(lines, importer+" → "+strings.Join(direct, ", "))
	}
	return lines
}

func TestTheArchitecturePageDrawsTheImportGraph(t *testing.T) {
	_, diagram, _ := strings.Cut(readPage(t, "docs/architecture.md"), "```text\n")
	diagram, _, _ = strings.Cut(diagram, "```")
	var drawn []string
	for line := range strings.Lines(diagram) {
		if words := strings.Fields(line); len(words) > 0 {
			drawn = append(drawn, strings.Join(words, " "))
		}
	}
	slices.Sort(drawn)
	if want := readGraph(t).arrows(); !slices.Equal(drawn, want) {
		t.Errorf("the diagram should have these lines, in any order:\n%s", strings.Join(want, "\n"))
	}
}
