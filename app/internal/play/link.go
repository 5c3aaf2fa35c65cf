package play

import (
	"errors"
	"net/url"
	"strings"

	"doublecorner/app/internal/game"
)

// Link is a game as the fragment of a URL describes it: "fen=FEN&vs=hard".
type Link struct {
	Kind  game.Kind
	Start string
	// Opponent is empty if the link leaves it open.
	Opponent Opponent
}

// ParseLink reads a fragment, without its "#". It passes over fields that it does not know, which chat apps add.
// The position is checked when the link is followed.
func ParseLink(fragment string) (Link, error) {
	var link Link
	// url.ParseQuery would refuse a position that holds a semicolon.
	for field := range strings.SplitSeq(fragment, "&") {
		field, err := url.QueryUnescape(field)
		if err != nil {
			return Link{}, errors.New("it has a % sign that is not followed by a character code")
		}
		name, value, _ := strings.Cut(field, "=")
		switch strings.ToLower(name) {
		case "fen":
			link.Kind, link.Start = game.Checkers, value
		case "vs":
			if link.Opponent, err = parseOpponent(value); err != nil {
				return Link{}, err
			}
		}
	}
	if link.Kind == "" {
		return Link{}, errors.New("it names no position, as in #fen=W:W17,22,25:B9,11,12")
	}
	return link, nil
}
