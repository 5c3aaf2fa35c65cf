//go:build !js

package translation

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// source is a file of the app, other than a test.
type source struct {
	*ast.File
	files *token.FileSet
	// path is from internal, and folder is its first part, such as "screen".
	path, folder string
}

func (s source) at(node ast.Node) token.Position { return s.files.Position(node.Pos()) }

func parseApp(t *testing.T) (sources []source) {
	t.Helper()
	files := token.NewFileSet()
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		path = strings.TrimPrefix(filepath.ToSlash(path), "../../internal/")
		folder, _, _ := strings.Cut(path, "/")
		sources = append(sources, source{file, files, path, folder})
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

// A message with too few values panics when it is worded, which may be only in some rare state of a screen.
func TestEveryMessageHasAValueForEachPlace(t *testing.T) {
	checked := map[string]bool{}
	for _, s := range parseApp(t) {
		ast.Inspect(s.File, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				_, handsOn := messageArguments[node.Name.Name]
				return !handsOn || s.folder != "text"
			case *ast.CallExpr:
				function, messages, values := wording(s.File, node)
				for _, message := range messages {
					checked[function] = true
					if fault := misfit(function, message, len(values)); fault != "" || node.Ellipsis.IsValid() {
						t.Errorf("%v: %s", s.at(message), cmp.Or(fault, "the values cannot be counted"))
					}
				}
			}
			return true
		})
	}
	if len(checked) != len(messageArguments) {
		t.Errorf("only calls of %v were found", checked)
	}
}

// misfit says what is wrong with a message that is given some number of values, if anything is.
func misfit(function string, message ast.Expr, values int) string {
	english, ok := literal(message)
	counts := strings.Count(english, "{n}")
	places := len(place.FindAllString(english, -1)) - counts
	switch {
	case !ok:
		return "the message is not written where it is used"
	case strings.ContainsAny(place.ReplaceAllString(english, ""), "{}"):
		return fmt.Sprintf("%q has a stray brace", english)
	case counts > 0 && function != "Plural":
		return fmt.Sprintf("%q has {n}, which only Plural fills", english)
	case len(slices.Compact(slices.Sorted(slices.Values(place.FindAllString(english, -1))))) < places+min(counts, 1):
		return fmt.Sprintf("%q has two places of one name, which a translation could not tell apart", english)
	case places != values:
		return fmt.Sprintf("%q has %d places for %d values", english, places, values)
	}
	return ""
}

// english matches a capitalised word, a word with a stop after it, or two words in a row.
var english = regexp.MustCompile(`(^|\s)[A-Z][a-z]+\b|[a-z]{2}[.!?…]$|\b[A-Za-z]+,? [a-z]{2,}\b`)

// markup matches a tag of HTML or SVG, or the start of one.
var markup = regexp.MustCompile(`<[^>]*>?`)

// fileName matches the name of a file, which is the same in every language.
var fileName = regexp.MustCompile(`\.(pdn|json|txt)$`)

// notShown lists, by file, strings that look like English but are PDN tags, CSS, or the browser's own names.
var notShown = map[string][]string{
	"board/picture.go":          {" system-ui, sans-serif"},
	"pwa/pwa_js.go":             {"Macintosh"},
	"screen/analysis/sheets.go": {"Black", "White", "Event", "Date", "Result"},
	"screen/lessons/list.go":    {"row passed"},
	"screen/review/review.go":   {"Black", "White", "Result"},
	"shell/keys.go":             {"Tab", "dialog button"},
}

func TestNoScreenShowsEnglishThatHasNotPassedThroughPackageText(t *testing.T) {
	unread := strings.Fields("shell screen board widget setup exercise share notice pwa")
	drawing := slices.Clone(unread)
	for _, s := range parseApp(t) {
		if !slices.Contains(drawing, s.folder) || s.Name.Name == "screentest" {
			continue
		}
		unread = slices.DeleteFunc(unread, func(folder string) bool { return folder == s.folder })
		ast.PreorderStack(s.File, nil, func(node ast.Node, parents []ast.Node) bool {
			value, ok := literal(node)
			shown := ok && !fileName.MatchString(value) && !isCode(node, parents) && !slices.Contains(notShown[s.path], value)
			if shown && english.MatchString(markup.ReplaceAllString(value, " ")) && !s.isMessage(node, parents) {
				t.Errorf("%v: %q does not pass through package text", s.at(node), value)
			}
			return !ok
		})
	}
	if len(unread) > 0 {
		t.Errorf("no source was found in %v", unread)
	}
}

func (s source) isMessage(node ast.Node, parents []ast.Node) bool {
	call, ok := parents[len(parents)-1].(*ast.CallExpr)
	if !ok {
		return false
	}
	_, messages, _ := wording(s.File, call)
	return slices.Contains(messages, node.(ast.Expr))
}

// isCode reports whether a string stands where only the program reads it: as CSS, a name in JavaScript or PDN, or a key.
func isCode(node ast.Node, parents []ast.Node) bool {
	switch parent := parents[len(parents)-1].(type) {
	case *ast.CaseClause:
		return true
	case *ast.KeyValueExpr:
		return parent.Key == node || types.ExprString(parent.Key) == "Look"
	case *ast.CallExpr:
		function := types.ExprString(parent.Fun)
		name := function[strings.LastIndex(function, ".")+1:]
		return slices.Contains([]string{"Class", "Style", "Call", "Get", "Tag", "panic"}, name)
	}
	return false
}
