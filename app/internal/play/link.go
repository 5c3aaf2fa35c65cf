package play

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
)

// Link is a game as the fragment of a URL describes it: "fen=FEN&vs=hard", "line=4-1-4" or "negotiate=9".
type Link struct {
	game.Setup
	// SetsJumps is false if the link leaves the rule for jumps to the player's setting.
	SetsJumps bool
	// Opponent is empty if the link leaves it open.
	Opponent Opponent
	// Moves are for Explore to play out. A game starts without them.
	Moves []game.Notation
}

// ErrNoPosition is the fault of a link that has no game in it.
var ErrNoPosition = errors.New("it names no position, as in #fen=W:W17,22,25:B9,11,12 or #line=4-1-4")

// ParseLink reads a fragment. It passes over fields that it does not know, which chat apps add.
// The position is checked when the link is followed.
func ParseLink(fragment string) (Link, error) {
	fields, err := SplitLink(fragment)
	if err != nil {
		return Link{}, err
	}
	var link Link
	for _, field := range fields {
		if err := link.set(field.Name, field.Value); err != nil {
			return Link{}, err
		}
	}
	if link.Kind == "" {
		return Link{}, ErrNoPosition
	}
	if link.Opponent != "" {
		if err := link.Opponent.validate(link.Kind); err != nil {
			return Link{}, err
		}
	}
	return link, nil
}

func (l *Link) set(name, value string) error {
	word := strings.ToLower(strings.TrimSpace(value))
	switch name {
	case "fen":
		l.Kind, l.Start, l.Negotiated = game.Checkers, value, false
	case "line":
		l.Kind, l.Start, l.Negotiated = game.Line, value, false
	case "negotiate":
		squares, err := strconv.Atoi(word)
		if err != nil || squares < 1 || squares > game.MaxLine {
			return fmt.Errorf("%q is not a length from 1 to %d squares", value, game.MaxLine)
		}
		l.Kind, l.Start, l.Negotiated = game.Line, game.Negotiated(squares).Start, true
	case "jumps":
		if word != "compulsory" && word != "optional" {
			return fmt.Errorf("%q is not a rule for jumps: choose compulsory or optional", value)
		}
		l.SetsJumps, l.OptionalJumps = true, word == "optional"
	case "moves":
		for move := range strings.FieldsFuncSeq(word, func(r rune) bool { return r == ',' || r == ' ' }) {
			l.Moves = append(l.Moves, game.Notation(move))
		}
	case "vs":
		l.Opponent = Opponent(word)
	}
	return nil
}

// LineLink is the fields of a link to a game on the line.
func LineLink(record game.Record) string {
	fields := "line=" + game.Name(record.Start)
	if record.Negotiated {
		fields = "negotiate=" + strconv.Itoa(len(record.Start))
	}
	if record.OptionalJumps {
		fields += "&jumps=optional"
	}
	separator := "&moves="
	for _, move := range record.Moves {
		fields += separator + string(move)
		separator = ","
	}
	return fields
}

// over fills in what the link leaves open from the player's own settings.
func (l Link) over(settings game.Setup) game.Setup {
	settings.Start, settings.Negotiated = l.Start, l.Negotiated
	if l.SetsJumps && l.Kind == game.Line {
		settings.OptionalJumps = l.OptionalJumps
	}
	return settings
}
