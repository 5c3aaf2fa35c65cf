//go:build !js

package e2e

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// oldestBrowsers are those that the README promises, by their names in MDN's compatibility data.
var oldestBrowsers = map[string]float64{
	"safari_ios": 16.4, "safari": 16.4, "chrome": 111, "chrome_android": 111, "samsunginternet_android": 22, "firefox": 121,
}

// A feature is a node of MDN's compatibility data.
type feature map[string]any

func loadFeatures(t *testing.T) feature {
	t.Helper()
	var root feature
	if err := json.Unmarshal(compatData.read(t, "data.json"), &root); err != nil {
		t.Fatal(err)
	}
	return root
}

// at returns the node at a path, or nil.
func (f feature) at(path ...string) feature {
	for _, name := range path {
		f, _ = f[name].(map[string]any)
	}
	return f
}

// tooNew reports whether the feature is known, and one of the oldest browsers lacks it or needs a prefix for it.
func (f feature) tooNew() bool {
	support := f.at("__compat", "support")
	for name, oldest := range oldestBrowsers {
		statements, several := support[name].([]any)
		if !several {
			statements = []any{support[name]}
		}
		if support != nil && !slices.ContainsFunc(statements, func(s any) bool { return supportedBy(oldest, s) }) {
			return true
		}
	}
	return false
}

func supportedBy(oldest float64, statement any) bool {
	fields, _ := statement.(map[string]any)
	added, _ := fields["version_added"].(string)
	version, err := strconv.ParseFloat(strings.TrimPrefix(added, "≤"), 64)
	return err == nil && version <= oldest && fields["prefix"] == nil && fields["alternative_name"] == nil && fields["flags"] == nil
}

// A featureIndex lists features by bare name. A source does not say whose member a name is.
type featureIndex map[string][]feature

// add lists the features down to some depth below a node.
func (index featureIndex) add(node feature, depth int) featureIndex {
	for name := range node {
		if child := node.at(name); name != "__compat" && depth > 0 {
			bare := strings.TrimSuffix(strings.TrimSuffix(name, "_static"), "_event")
			index[bare] = append(index[bare], child)
			index.add(child, depth-1)
		}
	}
	return index
}

// tooNew reports whether every feature of a name is too new.
func (index featureIndex) tooNew(name string) bool {
	return len(index[name]) > 0 && !slices.ContainsFunc(index[name], func(f feature) bool { return !f.tooNew() })
}

// findings is a set of the names of features that are too new.
type findings map[string]bool

func (f findings) note(name string, tooNew bool) {
	if tooNew {
		f[name] = true
	}
}

func (f findings) sorted() []string { return slices.Sorted(maps.Keys(f)) }

// captures returns the first group of each match of a pattern.
func captures(pattern, text string) (groups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}
