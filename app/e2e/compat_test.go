//go:build !js

package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// optionalFeatures are those that some supported browser lacks, each with the reason that the app does without it.
var optionalFeatures = map[string]string{
	"-webkit-tap-highlight-color": "only a phone highlights a tap",
	"-webkit-touch-callout":       "only iOS has the callout",
	"@page":                       "a printout has the browser's own margins",
	"print-color-adjust":          "the printout also has -webkit-print-color-adjust",
	"cursor: default":             "a touch screen has no cursor",
	"cursor: grab":                "a touch screen has no cursor",
	"cursor: pointer":             "a touch screen has no cursor",
	"forced-color-adjust":         "Safari forces no colours",
	"resize":                      "a text field scrolls",
	"scrollbar-width":             "the scroll bar keeps its usual width",
	"text-wrap":                   "the status wraps unevenly",
	"user-select":                 "the board also has -webkit-user-select",
	"databases":                   "the start waits a little longer for storage",
	"appinstalled":                "Install is not offered, or gives the steps",
	"beforeinstallprompt":         "Install is not offered, or gives the steps",
	"canShare":                    "a file is downloaded",
	"launchQueue":                 "a file is imported from the library",
	"setConsumer":                 "only launchQueue has it",
	"share":                       "a link is copied",
	"vibrate":                     "the setting is not offered",
	"messages":                    "a translation has a member of this name",
	"path":                        "Go's runtime has a member of this name",
	"run":                         "Go's runtime has a member of this name",
}

func TestNothingNeedsMoreThanTheOldestBrowsers(t *testing.T) {
	t.Parallel()
	features := loadFeatures(t)
	css := features.at("css")

	want(t, "what is new in a sample of CSS", newCSS(css, `
		a { color: light-dark(red, rgb(from red r g b)); width: mod(3em, 2cap); field-sizing: content; & b { top: 0 } }
		@starting-style { a:popover-open { align-self: anchor-center; height: 1lh } }
		@supports (width: round(1px, 1px)) { a { width: round(1px, 1px) } }`),
		[]string{":popover-open", "@starting-style", "align-self: anchor-center", "cap", "field-sizing", "light-dark()", "mod()", "nesting", "rgb(from)"})
	want(t, "what is new in a sample of JavaScript and Go",
		newAPIs(features, `Promise.withResolvers(); list.at(0); requestIdleCallback(f);`+asScript(`e.Call("checkVisibility"); js.Global().Get("URL").Call("parse", s)`)),
		[]string{"URL.parse", "checkVisibility", "requestIdleCallback", "withResolvers"})

	scripts := slices.Concat(sources.Runtime, sources.Loader, sources.SupportCheck, sources.Worker, sources.ServiceWorker)
	used := slices.Concat(newCSS(css, string(sources.Styles)), newAPIs(features, string(scripts)+asScript(appSource(t))))
	for _, name := range used {
		if optionalFeatures[name] == "" {
			t.Errorf("%s is missing from a supported browser: do without it, or give it a fallback and add it to optionalFeatures", name)
		}
	}
	for name := range optionalFeatures {
		if !slices.Contains(used, name) {
			t.Errorf("%s is no longer used: take it out of optionalFeatures", name)
		}
	}
}

// appSource is the Go source of the app, without its tests.
func appSource(t *testing.T) string {
	t.Helper()
	var source strings.Builder
	folder := os.DirFS("..")
	err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		source.Write(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return source.String()
}

func TestTheOldestBrowsersCanParseTheScripts(t *testing.T) {
	t.Parallel()
	p := newTab(t, emptyHost(t))
	p.run(string(acorn.read(t, "dist/acorn.js")))
	// 2022 is the last edition of the language whose syntax every supported browser has.
	for edition, scripts := range map[int][][]byte{
		5:    {sources.SupportCheck},
		2022: {sources.Runtime, sources.Loader, sources.Worker, sources.ServiceWorker},
	} {
		for _, script := range scripts {
			p.run(fmt.Sprintf("void acorn.parse(%q, {ecmaVersion: %d})", script, edition))
		}
	}
}
