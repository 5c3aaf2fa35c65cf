//go:build !js

package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"doublecorner/app/internal/text"
	"doublecorner/app/internal/translation"
)

// Language is a translation, ready to serve.
type Language struct {
	Name    string
	Content []byte
}

// languageOption is a language as web/language.js lists it.
type languageOption struct {
	Code string `json:"code"`
	Name string `json:"name"`
	URL  string `json:"url"`
}

// loadLanguages reads the PO files, each of which is named for its language's code.
func loadLanguages(repo fs.FS, src Sources) (map[string]Language, error) {
	files, err := fs.Glob(repo, "web/languages/*.po")
	if err != nil {
		return nil, err
	}
	languages := map[string]Language{}
	for _, file := range files {
		content, err := fs.ReadFile(repo, file)
		if err != nil {
			return nil, err
		}
		catalog, err := translation.Read(content)
		if err == nil {
			languages[strings.TrimSuffix(path.Base(file), ".po")], err = PackLanguage(src, catalog)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	return languages, nil
}

// PackLanguage adds to a catalog the page as it looks in that language while the bundle loads. Nothing else may use
// package text meanwhile.
func PackLanguage(src Sources, catalog translation.Catalog) (Language, error) {
	text.Use(catalog.Language())
	defer text.Use(text.Language{})
	document, err := renderDocument(src, nil)
	if err != nil {
		return Language{}, err
	}
	for node := range document.Descendants() {
		if slices.Contains(node.Attr, html.Attribute{Key: "class", Val: "prerendered"}) {
			page, err := innerMarkup(node)
			content, jsonErr := json.Marshal(struct {
				Translation translation.Catalog `json:"translation"`
				Page        string              `json:"page"`
			}{catalog, page})
			return Language{catalog.Name(), content}, errors.Join(err, jsonErr)
		}
	}
	return Language{}, errors.New("the rendered page has no prerendered part")
}

func (f Files) addLanguages(languages map[string]Language) []languageOption {
	options := []languageOption{}
	for _, code := range slices.Sorted(maps.Keys(languages)) {
		options = append(options, languageOption{code, languages[code].Name, f.addHashed("languages/"+code+".json", languages[code].Content)})
	}
	return options
}
