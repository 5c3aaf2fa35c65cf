//go:build !js

package e2e

import (
	"regexp"
	"slices"
	"strings"
)

var (
	cssNoise = regexp.MustCompile(`(?s)/\*.*?\*/|"[^"]*"|'[^']*'`)
	cssPiece = regexp.MustCompile(`\s*([^{};]*)([{};])`)
)

// newCSS lists what a style sheet uses that is too new, outside any @supports.
func newCSS(css feature, sheet string) []string {
	found, types := findings{}, featureIndex{}.add(css.at("types"), 3)
	var blocks []string
	for _, piece := range cssPiece.FindAllStringSubmatch(cssNoise.ReplaceAllString(sheet, ""), -1) {
		text, end := piece[1], piece[2]
		guarded := slices.ContainsFunc(blocks, func(head string) bool { return strings.HasPrefix(head, "@supports") })
		switch {
		case guarded:
		case end == "{":
			nested := slices.ContainsFunc(blocks, func(head string) bool { return head[0] != '@' })
			found.note("nesting", nested && css.at("selectors", "nesting").tooNew())
			found.inBlockHead(css, text)
		default:
			found.inDeclaration(css, types, text)
		}
		switch end {
		case "{":
			blocks = append(blocks, text)
		case "}":
			blocks = blocks[:len(blocks)-1]
		}
	}
	return found.sorted()
}

func (f findings) inBlockHead(css feature, head string) {
	for _, pseudo := range captures(`:([a-z-]+)`, head) {
		f.note(":"+pseudo, css.at("selectors", pseudo).tooNew())
	}
	f.note("style()", strings.Contains(head, "style(") && css.at("at-rules", "container", "style_queries_for_custom_properties").tooNew())
	for _, rule := range captures(`^@([a-z-]+)`, head) {
		f.note("@"+rule, css.at("at-rules", rule).tooNew())
		for _, word := range captures(`([a-z-]+)`, head) {
			f.note("@"+rule+" "+word, css.at("at-rules", rule, word).tooNew())
		}
	}
}

func (f findings) inDeclaration(css feature, types featureIndex, declaration string) {
	property, value, _ := strings.Cut(declaration, ":")
	known := css.at("properties", property)
	f.note(property, known.tooNew())
	for _, keyword := range captures(`([a-z-]+)`, value) {
		f.note(property+": "+keyword, !known.tooNew() && known.at(keyword).tooNew())
	}
	for _, function := range captures(`([a-z-]+)\(`, value) {
		f.note(function+"()", types.tooNew(function))
	}
	for _, function := range captures(`([a-z-]+)\(from `, value) {
		f.note(function+"(from)", css.at("types", "color", function, "relative_syntax").tooNew())
	}
	for _, unit := range captures(`\d([a-z]+)\b`, value) {
		f.note(unit, css.at("types", "length", unit).tooNew())
	}
}
