//go:build !js

package site

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
)

// A removal names parts of a Go package.
type removal struct {
	files []string
	// declarations are functions and types as "Name", and methods and fields as "Type.Name". A type takes its methods
	// with it. A * stands for part of an identifier.
	declarations []string
	// statements lists parts of functions, by function: a call as "a.f()", a loop as "range a.list", and a field of a
	// composite literal as "name:".
	statements map[string][]string
}

// remove returns the files of a package without the named parts, and without the imports that only they used. What
// remains keeps its line numbers. It fails if a name matches nothing, as it may in another version of the package.
func remove(pkg Files, removals []removal) (Files, error) {
	var files, names []string
	for _, r := range removals {
		files = append(files, r.files...)
		names = append(names, r.names()...)
	}
	kept, matched := Files{}, map[string]bool{}
	for name, source := range pkg {
		if slices.Contains(files, name) {
			matched[name] = true
			continue
		}
		file, err := parseSource(name, source)
		if err != nil {
			return nil, err
		}
		file.eraseNamed(names, matched)
		file.eraseUnusedImports()
		kept[name] = file.text
	}
	var missing error
	for _, name := range slices.Concat(files, names) {
		if !matched[name] {
			missing = errors.Join(missing, fmt.Errorf("there is no %q to remove", name))
		}
	}
	return kept, missing
}

// names spells the declarations and statements as parts does.
func (r removal) names() []string {
	names := slices.Clone(r.declarations)
	for _, function := range slices.Sorted(maps.Keys(r.statements)) {
		for _, statement := range r.statements[function] {
			names = append(names, statement+" in "+function)
		}
	}
	return names
}

// A sourceFile is a Go file whose text is erased with spaces, so that the positions in its syntax stay true.
type sourceFile struct {
	text   []byte
	syntax *ast.File
}

func parseSource(name string, source []byte) (sourceFile, error) {
	syntax, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
	return sourceFile{bytes.Clone(source), syntax}, err
}

// eraseNamed erases the parts that have any of the names, and notes which names it met.
func (f sourceFile) eraseNamed(names []string, matched map[string]bool) {
	for _, part := range parts(f.syntax) {
		for _, name := range names {
			if matches(name, part.name) {
				f.erase(part.node)
				matched[name] = true
			}
		}
	}
}

// matches lets a * in the pattern stand for part of one identifier.
func matches(pattern, name string) bool {
	prefix, suffix, wild := strings.Cut(pattern, "*")
	if !wild {
		return name == pattern
	}
	rest, starts := strings.CutPrefix(name, prefix)
	middle, ends := strings.CutSuffix(rest, suffix)
	return starts && ends && !strings.ContainsAny(middle, ". ")
}

// eraseUnusedImports takes a package's name to be the end of its path, and leaves renamed imports alone.
func (f sourceFile) eraseUnusedImports() {
	used, stillUsed := map[string]bool{}, map[string]bool{}
	for node := range ast.Preorder(f.syntax) {
		selector, ok := node.(*ast.SelectorExpr)
		if !ok {
			continue
		}
		name := types.ExprString(selector.X)
		used[name] = true
		stillUsed[name] = stillUsed[name] || !f.erased(node)
	}
	for _, spec := range f.syntax.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value) // The parser has checked it.
		name := path.Base(importPath)
		if spec.Name == nil && used[name] && !stillUsed[name] {
			f.erase(spec)
		}
	}
}

// erase takes any comma after the node too.
func (f sourceFile) erase(node ast.Node) {
	start, end := f.offset(node.Pos()), f.offset(node.End())
	if bytes.HasPrefix(f.text[end:], []byte(",")) {
		end++
	}
	for i := start; i < end; i++ {
		if f.text[i] != '\n' {
			f.text[i] = ' '
		}
	}
}

func (f sourceFile) erased(node ast.Node) bool { return f.text[f.offset(node.Pos())] == ' ' }

func (f sourceFile) offset(position token.Pos) int { return int(position - f.syntax.FileStart) }
