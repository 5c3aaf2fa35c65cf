//go:build !js

package e2e

import (
	"regexp"
	"strings"
)

var (
	scriptNoise  = regexp.MustCompile(`(?s:/\*.*?\*/)|//.*`)
	staticMember = regexp.MustCompile(`\b([A-Z]\w+)\.(\w+)`)
	// goAccess is how Go reaches into the browser, as in .Get("navigator").
	goAccess = regexp.MustCompile(`(?:\.(?:Get|Set|Call|On)|listen)\((?:"addEventListener", )?"(\w+)"\)?`)
)

// asScript writes the browser's names in a Go source as JavaScript would, and drops the rest.
func asScript(source string) string {
	var script strings.Builder
	end := 0
	for _, at := range goAccess.FindAllStringSubmatchIndex(source, -1) {
		if at[0] != end {
			script.WriteString(";")
		}
		script.WriteString("." + source[at[2]:at[3]])
		end = at[1]
	}
	return script.String()
}

// newAPIs lists the members, classes, functions and events that a script names and that are too new. It misses a new
// member of an object that shares its name with an old one of another.
func newAPIs(root feature, script string) []string {
	found := findings{}
	apis, builtins := root.at("api"), root.at("javascript", "builtins")
	index := featureIndex{}.add(apis, 2).add(builtins, 2)
	script = scriptNoise.ReplaceAllString(script, "")
	for _, pattern := range []string{`\.(\w+)`, `\b([A-Z]\w+)`, `addEventListener\("(\w+)`} {
		for _, name := range captures(pattern, script) {
			found.note(name, index.tooNew(name))
		}
	}
	for _, name := range captures(`[^.#\w](\w+)\(`, script) {
		found.note(name, apis.at(name).tooNew() || apis.at("Window", name).tooNew())
	}
	for _, match := range staticMember.FindAllStringSubmatch(script, -1) {
		owner, member := match[1], match[2]
		found.note(match[0], !found[member] && (apis.at(owner, member+"_static").tooNew() || builtins.at(owner, member).tooNew()))
	}
	return found.sorted()
}
