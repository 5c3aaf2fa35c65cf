//go:build !js

// Package site builds the static site. The same sources always give the same bytes, every URL is relative, and the
// version is a hash of all that is kept offline, so a rebuild is an update only if something changed.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"doublecorner/app/internal/tables"
)

// The files with fixed names. Installed copies look for the service worker under this name for ever.
const (
	pageFile          = "index.html"
	manifestFile      = "manifest.webmanifest"
	serviceWorkerFile = "service-worker.js"
)

// Files is the content of a site by relative path.
type Files map[string][]byte

// pageRelease is the constant "release" in the page's script.
type pageRelease struct {
	Version    string           `json:"version"`
	Bundle     string           `json:"bundle"`
	BundleSize int              `json:"bundleSize"`
	Prose      string           `json:"prose"`
	Licences   string           `json:"licences"`
	Worker     string           `json:"worker"`
	Tables     []tables.File    `json:"tables"`
	Languages  []languageOption `json:"languages"`
}

// cachedRelease is the constant "release" in the service worker.
type cachedRelease struct {
	Version string `json:"version"`
	// Files and Tables give SHA-256 by relative URL, for what the app needs to start and for the engine's data.
	Files  map[string]string `json:"files"`
	Tables map[string]string `json:"tables"`
	// Languages does so for the translations, of which a device keeps only those that it has used.
	Languages map[string]string `json:"languages"`
}

// Build makes the site from its sources.
func Build(src Sources) (Files, error) {
	// The site states its own version, so the version is the hash of the site with that left blank.
	blank, err := assemble(src, "")
	if err != nil {
		return nil, err
	}
	return assemble(src, shortHash(blank[serviceWorkerFile]))
}

func assemble(src Sources, version string) (Files, error) {
	prose, err := packProse(src.Prose)
	if err != nil {
		return nil, err
	}
	licences, err := json.Marshal(src.Licences)
	if err != nil {
		return nil, err
	}
	files, data, languages := maps.Clone(src.Static), Files{}, Files{}
	release := pageRelease{
		Version:    version,
		Bundle:     files.addHashed("app.wasm", src.Bundle),
		BundleSize: len(src.Bundle),
		Prose:      files.addHashed("prose.json", prose),
		Licences:   files.addHashed("licences.json", licences),
		Worker:     files.addHashed("worker.js", slices.Concat(src.Runtime, src.Worker)),
		Tables:     data.addTables(src.Tables),
		Languages:  languages.addLanguages(src.Languages),
	}
	script, err := withRelease(release, slices.Concat(src.Runtime, src.Loader))
	if err != nil {
		return nil, err
	}
	files[pageFile], err = renderPage(src, script)
	if err != nil {
		return nil, err
	}
	files[serviceWorkerFile], err = withRelease(cachedRelease{version, files.hashes(), data.hashes(), languages.hashes()}, src.ServiceWorker)
	maps.Copy(files, data)
	maps.Copy(files, languages)
	maps.Copy(files, src.Pictures)
	return files, err
}

// packProse makes one JSON object of the documents. Each is a string in it, which the loader hands to Go as it is.
func packProse(documents Files) ([]byte, error) {
	texts := map[string]string{}
	for name, document := range documents {
		var text bytes.Buffer
		if err := json.Compact(&text, document); err != nil {
			return nil, fmt.Errorf("web/prose/%s.json: %w", name, err)
		}
		texts[name] = text.String()
	}
	return json.Marshal(texts)
}

// addHashed names a file after its content, so that a page can never be handed the file of another version.
func (f Files) addHashed(name string, content []byte) (hashedName string) {
	extension := path.Ext(name)
	hashedName = strings.TrimSuffix(name, extension) + "-" + shortHash(content) + extension
	f[hashedName] = content
	return hashedName
}

// addTables adds the engine's data files, and lists them in the order to download them: the smallest first.
func (f Files) addTables(data Files) []tables.File {
	list := []tables.File{}
	for _, name := range slices.Sorted(maps.Keys(data)) {
		content := data[name]
		url := f.addHashed("tables/"+name, content)
		list = append(list, tables.File{Name: name, URL: url, Size: len(content), CRC: crc32.ChecksumIEEE(content)})
	}
	slices.SortStableFunc(list, func(a, b tables.File) int { return a.Size - b.Size })
	return list
}

// hashes lists the page as "./", since some hosts redirect index.html.
func (f Files) hashes() map[string]string {
	hashes := make(map[string]string, len(f))
	for name, content := range f {
		if name == pageFile {
			name = "./"
		}
		hashes[name] = hash(content)
	}
	return hashes
}

// Write replaces dir with the site.
func (f Files) Write(dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	for name, content := range f {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func withRelease[R pageRelease | cachedRelease](release R, script []byte) ([]byte, error) {
	value, err := json.MarshalIndent(release, "", "  ")
	return fmt.Appendf(nil, "const release = %s;\n\n%s", value, script), err
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

func shortHash(content []byte) string {
	return hash(content)[:16]
}
