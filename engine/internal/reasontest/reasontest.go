// Package reasontest checks a package's table of reasons against its source.
package reasontest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"doublecorner/engine/reason"
)

// Check reads the package in the current directory. Each constant of type reason.Code must have a text and the
// package's prefix, and a call that passes one must follow it with a value for each place of that text.
func Check(t *testing.T, texts reason.Texts) {
	t.Helper()
	files := parseSource(t)
	codes := declaredCodes(files)
	if len(codes) != len(texts) {
		t.Errorf("there are %d codes and %d texts", len(codes), len(texts))
	}
	for name, code := range codes {
		if texts[code] == "" || !strings.HasPrefix(string(code), files[0].Name.Name+".") {
			t.Errorf("%s is %q, with the text %q", name, code, texts[code])
		}
		if values := texts.New(code).Values(); len(values) != places(texts[code]) {
			t.Errorf("%q has the values %v", texts[code], values)
		}
	}
	for call := range nodes[*ast.CallExpr](files) {
		for i, arg := range call.Args {
			if code, isCode := codes[types.ExprString(arg)]; isCode && len(call.Args[i+1:]) != places(texts[code]) {
				t.Errorf("%s does not fit %q", types.ExprString(call), texts[code])
			}
		}
	}
}

var place = regexp.MustCompile(`\{\w+\}`)

func places(text string) int { return len(place.FindAllString(text, -1)) }

func parseSource(t *testing.T) (files []*ast.File) {
	t.Helper()
	names, _ := filepath.Glob("*.go") // the pattern is well formed
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

// declaredCodes maps the names of the constants to their values.
func declaredCodes(files []*ast.File) map[string]reason.Code {
	codes := map[string]reason.Code{}
	for spec := range nodes[*ast.ValueSpec](files) {
		if spec.Type != nil && types.ExprString(spec.Type) == "reason.Code" {
			code, _ := strconv.Unquote(types.ExprString(spec.Values[0])) // anything but a literal then lacks a text
			codes[spec.Names[0].Name] = reason.Code(code)
		}
	}
	return codes
}

func nodes[N ast.Node](files []*ast.File) func(yield func(N) bool) {
	return func(yield func(N) bool) {
		for _, file := range files {
			for node := range ast.Preorder(file) {
				if wanted, ok := node.(N); ok && !yield(wanted) {
					return
				}
			}
		}
	}
}
