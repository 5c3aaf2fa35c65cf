//go:build !js

package translation

import (
	"cmp"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
	"doublecorner/engine/coach"
	"doublecorner/engine/line/puzzles"
)

// Message is some English that the player may read.
type Message struct {
	// English is the form for a count of one, if there is a Plural. Any context comes before it, as in [text.In].
	English, Plural string
	// Files are where it is used.
	Files []string
}

type extraction struct {
	messages []Message
	index    map[string]int
}

func (e *extraction) add(file, english, plural string) {
	i, known := e.index[english]
	if !known {
		i, e.index[english] = len(e.messages), len(e.messages)
		e.messages = append(e.messages, Message{English: english})
	}
	m := &e.messages[i]
	m.Plural = cmp.Or(m.Plural, plural)
	if !slices.Contains(m.Files, file) {
		m.Files = append(m.Files, file)
	}
}

// Extract finds every message in the repository.
func Extract(repo fs.FS) ([]Message, error) {
	e := extraction{index: map[string]int{}}
	e.add("web/language.js", ownName, "")
	readers := map[string]func(file string, content []byte) error{".go": e.readGo, ".js": e.readScript, ".json": e.readProse}
	for _, dir := range []string{"app/internal", "web"} {
		err := fs.WalkDir(repo, dir, func(file string, _ fs.DirEntry, err error) error {
			read := readers[path.Ext(file)]
			if err != nil || read == nil || strings.HasSuffix(file, "_test.go") || strings.Contains(file, "/testdata/") {
				return err
			}
			content, err := fs.ReadFile(repo, file)
			return cmp.Or(err, read(file, content))
		})
		if err != nil {
			return nil, err
		}
	}
	e.addData()
	return e.messages, nil
}

func (e *extraction) readGo(file string, content []byte) error {
	source, err := parser.ParseFile(token.NewFileSet(), file, content, parser.SkipObjectResolution)
	if err != nil {
		return err
	}
	for node := range ast.Preorder(source) {
		call, ok := node.(*ast.CallExpr)
		if !ok {
			continue
		}
		function, arguments, _ := wording(source, call)
		var english []string
		for _, argument := range arguments {
			if value, ok := literal(argument); ok {
				english = append(english, value)
			}
		}
		switch {
		case len(english) < len(arguments): // Package text is handing a message on.
		case function == "In":
			e.add(file, english[0]+text.ContextEnd+english[1], "")
		case function == "Plural":
			e.add(file, english[0], english[1])
		default:
			for _, each := range english {
				e.add(file, each, "")
			}
		}
	}
	return nil
}

var said = regexp.MustCompile(`\bsay\("([^"]+)"\)`)

func (e *extraction) readScript(file string, content []byte) error {
	for _, match := range said.FindAllSubmatch(content, -1) {
		e.add(file, string(match[1]), "")
	}
	return nil
}

// dataFields are those of web/prose whose strings are not words.
var dataFields = []string{"id", "labels", "link", "move", "moves", "pattern", "position", "reply", "right", "rule"}

func (e *extraction) readProse(file string, content []byte) error {
	var document any
	if err := json.Unmarshal(content, &document); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	var walk func(value any)
	walk = func(value any) {
		switch value := value.(type) {
		case string:
			e.add(file, value, "")
		case []any:
			for _, item := range value {
				walk(item)
			}
		case map[string]any:
			for _, field := range slices.Sorted(maps.Keys(value)) {
				if !slices.Contains(dataFields, field) {
					walk(value[field])
				}
			}
		}
	}
	walk(document)
	return nil
}

// addData adds the English that packages below text hold as values.
func (e *extraction) addData() {
	add := func(file string, all ...string) {
		for _, english := range all {
			e.add(file, english, "")
		}
	}
	for _, kind := range game.Families() {
		add("app/internal/game/kind.go", kind.Name(), kind.ShortName())
	}
	for _, theme := range coach.Themes() {
		add("engine/coach", string(theme))
	}
	for _, grade := range coach.Grades() {
		add("engine/coach", grade.String())
	}
	for _, theme := range puzzles.Themes() {
		add("engine/line/puzzles", string(theme))
	}
	for _, habit := range coach.Tips().Habits {
		add("engine/coach/tips.json", habit.Advice, habit.Prefers)
	}
	for _, refuge := range coach.Tips().Refuges {
		add("engine/coach/tips.json", refuge.Place)
	}
	for _, code := range slices.Sorted(maps.Keys(text.Reasons())) {
		add("reason:"+string(code), text.Reasons()[code])
	}
}

// Template is the POT file from which a translation starts.
func Template(messages []Message) []byte {
	quote := func(s string) string {
		return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(s) + `"`
	}
	file := []byte("msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n")
	for _, m := range messages {
		file = fmt.Appendf(file, "\n#: %s\n", strings.Join(m.Files, " "))
		if context, english, found := strings.Cut(m.English, text.ContextEnd); found {
			file, m.English = fmt.Appendf(file, "msgctxt %s\n", quote(context)), english
		}
		file = fmt.Appendf(file, "msgid %s\n", quote(m.English))
		if m.Plural == "" {
			file = append(file, "msgstr \"\"\n"...)
		} else {
			file = fmt.Appendf(file, "msgid_plural %s\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n", quote(m.Plural))
		}
	}
	return file
}
