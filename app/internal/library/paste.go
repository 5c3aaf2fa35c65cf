package library

import (
	"strings"

	"doublecorner/engine/rules"
)

// Pasted is what a pasted text is meant as. With neither a Fragment nor IsPosition, it is games.
type Pasted struct {
	// Fragment is what follows the "#" of a link.
	Fragment   string
	IsPosition bool
	Position   rules.Position
	// Err is what is wrong with the position.
	Err error
}

// ReadPasted takes a link from among any words of a message. A link inside a tag or a comment is part of a game.
func ReadPasted(text string) Pasted {
	const longestFEN = 400
	if fragment := linkIn(text); fragment != "" {
		return Pasted{Fragment: fragment}
	}
	if len(text) > longestFEN {
		return Pasted{}
	}
	position, err := rules.ParseFEN(text)
	start := strings.ToUpper(strings.Trim(text, "\"' \t\r\n"))
	// Moves may follow a FEN, and then it is the start of a game.
	alone := !strings.Contains(start, "\n") && !strings.Contains(start, " 1.")
	meant := err == nil || alone && (strings.HasPrefix(start, "B:") || strings.HasPrefix(start, "W:"))
	if !meant {
		return Pasted{}
	}
	return Pasted{IsPosition: true, Position: position, Err: err}
}

func linkIn(text string) (fragment string) {
	if strings.Contains(text, ` "`) && strings.Contains(text, `"]`) {
		return ""
	}
	for word := range strings.FieldsSeq(text) {
		page, fragment, _ := strings.Cut(word, "#")
		if strings.Contains(word, "{") {
			return ""
		}
		bare := strings.TrimSpace(text) == word
		if strings.Contains(page, "://") && (bare || strings.Contains(fragment, "=")) {
			return strings.TrimRight(fragment, ".,;:!?)]>\"'”’»")
		}
	}
	return ""
}
