package analysis

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
	"doublecorner/engine/rules"
)

// The fields of a link's fragment that hold a game. All but the last lead to the analysis board.
const (
	positionField = "analyse"
	gameField     = "pdn"
	ReviewField   = "review"
)

// PositionLink is the fragment of a link to the position shown.
func (b *Board) PositionLink() string {
	return play.WithCheck(positionField + "=" + b.Position().String())
}

// GameLink is the fragment of a link to the whole game, with its comments and variations.
func (b *Board) GameLink() string { return gameLink(gameField, b.Game()) }

// ReviewLink is the fragment of a link to the review of a game.
func ReviewLink(record pdn.Game) string { return gameLink(ReviewField, record) }

func gameLink(field string, record pdn.Game) string {
	return play.WithCheck(field + "=" + url.QueryEscape(record.String()))
}

// ParseLink reads the game in a fragment, and names the field that held it, if any did.
func ParseLink(fragment string) (record pdn.Game, name string, err error) {
	fields, err := play.SplitLink(fragment)
	for _, field := range fields {
		switch field.Name {
		case positionField:
			record.Start, err = rules.ParseFEN(field.Value)
			return record, field.Name, err
		case gameField, ReviewField:
			if cutShort(field.Value) {
				return record, field.Name, errors.New("it has been cut short")
			}
			record, err = game.ReadPDN(field.Value)
			return record, field.Name, err
		}
	}
	return record, "", err
}

// cutShort reports whether a game that starts with tags has lost its end. It is all that guards a link with no check.
func cutShort(text string) bool {
	ends := func(result string) bool { return strings.HasSuffix(strings.TrimSpace(text), result) }
	return strings.HasPrefix(text, "[") && !slices.ContainsFunc([]string{" *", "\n*", " 1-0", " 0-1", " 1/2-1/2"}, ends)
}
