//go:build !js

// Package translation finds the app's messages in its source, and reads their translations from gettext PO files.
// Only the site's builder and the tests use it.
package translation

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/leonelquinteros/gotext"
	"github.com/leonelquinteros/gotext/plurals"

	"doublecorner/app/internal/text"
	"doublecorner/engine/draughts"
)

// ownName is the message that each language translates as its own name.
const ownName = "English"

// Catalog is the messages of one language.
type Catalog struct {
	// Forms and Rules are as in [text.Language].
	Forms string         `json:"forms"`
	Rules draughts.Rules `json:"rules"`
	// Messages holds the translations by their English. It lacks those that were left blank.
	Messages map[string][]string `json:"messages"`
}

// Read parses a PO file.
func Read(file []byte) (Catalog, error) {
	if bytes.Contains(file, []byte("#, fuzzy")) {
		return Catalog{}, errors.New("a translation is marked fuzzy: check it, and take the mark off")
	}
	po := gotext.NewPo()
	po.Parse(file)
	_, rule, _ := strings.Cut(po.PluralForms, "plural=")
	plural, err := plurals.Compile(strings.TrimRight(rule, "; "))
	if err != nil || rule == "" {
		return Catalog{}, fmt.Errorf("the header's Plural-Forms, %q, cannot be read", po.PluralForms)
	}
	c := Catalog{Messages: map[string][]string{}}
	c.Rules, err = draughts.ParseRules(cmp.Or(strings.Join(po.Headers["X-Rules"], ""), draughts.American.String()))
	if err != nil {
		return Catalog{}, fmt.Errorf("in the header's X-Rules, %w", err)
	}
	for count := range uint32(200) {
		c.Forms += strconv.Itoa(plural.Eval(count))
	}
	all := po.GetDomain().GetTranslations()
	for context, inContext := range po.GetDomain().GetCtxTranslations() {
		for english, t := range inContext {
			all[context+text.ContextEnd+english] = t
		}
	}
	for english, t := range all {
		forms := make([]string, len(t.Trs))
		for i := range forms {
			forms[i] = t.Trs[i]
		}
		if english != "" && len(forms) > 0 && !slices.Contains(forms, "") {
			c.Messages[english] = forms
		}
	}
	if c.Messages[ownName] == nil {
		return Catalog{}, fmt.Errorf("%q must be translated as the name of the language", ownName)
	}
	return c, nil
}

// Name is that of the language, in the language.
func (c Catalog) Name() string { return c.Messages[ownName][0] }

// Language is the catalog as package text uses it.
func (c Catalog) Language() text.Language {
	return text.Language{Forms: c.Forms, Rules: c.Rules, Find: func(english string) []string { return c.Messages[english] }}
}

// Check names every message that is missing, unused, or has the wrong places or plural forms.
func (c Catalog) Check(messages []Message) error {
	var faults []error
	used := map[string]bool{}
	for _, m := range messages {
		used[m.English] = true
		if fault := c.misfit(m); fault != "" {
			faults = append(faults, fmt.Errorf("%q %s", m.English, fault))
		}
	}
	for english := range c.Messages {
		if !used[english] {
			faults = append(faults, fmt.Errorf("%q is not used", english))
		}
	}
	return errors.Join(faults...)
}

func (c Catalog) misfit(m Message) string {
	forms, wanted := c.Messages[m.English], 1
	if m.Plural != "" {
		wanted = int(slices.Max([]byte(c.Forms))-'0') + 1
	}
	if len(forms) != wanted {
		return fmt.Sprintf("has %d translations, and needs %d", len(forms), wanted)
	}
	for i, form := range forms {
		english := m.English + m.Plural
		// A form that goes with one count alone need not show it.
		if m.Plural != "" && strings.Count(c.Forms, strconv.Itoa(i)) == 1 {
			english, form = english+"{n}", form+"{n}"
		}
		if strings.Contains(place.ReplaceAllString(form, ""), "{") && !strings.Contains(place.ReplaceAllString(english, ""), "{") {
			return fmt.Sprintf("has a stray brace in %q", form)
		}
		if !slices.Equal(places(english), places(form)) {
			return fmt.Sprintf("has the places %v, but %q has %v", places(english), form, places(form))
		}
	}
	return ""
}

var place = regexp.MustCompile(`\{[a-zA-Z]+\}`)

func places(message string) []string {
	return slices.Compact(slices.Sorted(slices.Values(place.FindAllString(message, -1))))
}

// Padded is a language for tests of layout: English, with every word two fifths longer.
func Padded(messages []Message) Catalog {
	word := regexp.MustCompile(`\{[a-zA-Z]+\}|\pL+`)
	pad := func(english string) string {
		return word.ReplaceAllStringFunc(english, func(w string) string {
			if strings.HasPrefix(w, "{") {
				return w
			}
			return w + strings.Repeat("ë", (2*len(w)+2)/5)
		})
	}
	c := Catalog{Forms: "10" + strings.Repeat("1", 198), Messages: map[string][]string{}}
	for _, m := range messages {
		c.Messages[m.English] = []string{pad(m.English[strings.Index(m.English, text.ContextEnd)+1:])}
		if m.Plural != "" {
			c.Messages[m.English] = append(c.Messages[m.English], pad(m.Plural))
		}
	}
	return c
}
