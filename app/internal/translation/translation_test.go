//go:build !js

package translation

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"doublecorner/app/internal/text"
)

const repo = "../../.."

var update = flag.Bool("update", false, "write web/languages/messages.pot")

func extract(t *testing.T) []Message {
	t.Helper()
	messages, err := Extract(os.DirFS(repo))
	if err != nil {
		t.Fatal(err)
	}
	return messages
}

func TestTheTemplateListsTodaysMessages(t *testing.T) {
	const file = repo + "/web/languages/messages.pot"
	want := Template(extract(t))
	if *update {
		if err := os.WriteFile(file, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(file); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the template is out of date (%v): run go test ./app/internal/translation -update", err)
	}
}

func TestEveryLanguageHasEveryMessageAndNoOther(t *testing.T) {
	files, err := filepath.Glob(repo + "/web/languages/*.po")
	if err != nil || len(files) == 0 {
		t.Fatalf("no languages: %v", err)
	}
	messages := extract(t)
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".po"), func(t *testing.T) {
			content, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			catalog, err := Read(content)
			if err == nil {
				err = catalog.Check(messages)
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}

const sample = `msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "English"
msgstr "Русский"

msgid "{n} game"
msgid_plural "{n} games"
msgstr[0] "{n} партия"
msgstr[1] "{n} партии"
msgstr[2] "{n} партий"

msgid "Step {step} of {steps}"
msgstr "Из {steps}: "
"шаг {step}"

msgid "Draw"
msgstr ""
`

func TestATranslationHasItsOwnPluralsAndOrder(t *testing.T) {
	catalog, err := Read([]byte(sample))
	if err != nil {
		t.Fatal(err)
	}
	early := text.Error("English")
	text.Use(catalog.Language())
	defer text.Use(text.Language{})
	got := text.Facts(text.Games(1), text.Games(3), text.Games(11), text.Games(1021), text.Of("Step {step} of {steps}", "{steps}", "3"), text.Of("Draw"), text.Cause(early))
	if want := "1 партия · 3 партии · 11 партий · 1021 партия · Из 3: шаг {steps} · Draw · Русский"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestUnknownRulesInTheHeaderAreNamed(t *testing.T) {
	_, err := Read([]byte(strings.Replace(sample, `"Plural-Forms`, `"X-Rules: española\n"`+"\n"+`"Plural-Forms`, 1)))
	if err == nil || !strings.Contains(err.Error(), "X-Rules") {
		t.Errorf("got %v", err)
	}
}

func TestAFaultyTranslationIsNamed(t *testing.T) {
	catalog, err := Read([]byte(strings.NewReplacer("шаг {step}", "шаг {pace}", "{n} партия", "партия {").Replace(sample)))
	if err != nil {
		t.Fatal(err)
	}
	err = catalog.Check([]Message{{English: "Draw"}, {English: "Step {step} of {steps}"}, {English: "{n} game", Plural: "{n} games"}})
	for _, fault := range []string{`"Draw" has 0 translations`, `"Step {step} of {steps}" has the places`, `"{n} game" has a stray brace`, `"English" is not used`} {
		if err == nil || !strings.Contains(err.Error(), fault) {
			t.Errorf("%s is not in %v", fault, err)
		}
	}
}
