package pdn

import (
	"slices"
	"strings"
)

// namePlayers files the players under Black and White, whatever the game calls them. Red moves first against White,
// and second against Black.
func (p *parser) namePlayers(game *Game) {
	for _, number := range [...]string{"P", "Player", "Player_"} {
		p.renameTag(game, number+"1", "Black")
		p.renameTag(game, number+"2", "White")
	}
	p.redFirst = game.Tag("Red") != "" && game.Tag("White") != "" && game.Tag("Black") == ""
	if p.redFirst {
		p.renameTag(game, "Red", "Black")
	} else {
		p.renameTag(game, "Red", "White")
	}
}

// renameTag does nothing if the new name has a value already.
func (p *parser) renameTag(game *Game, from, to string) {
	if game.Tag(from) == "" || game.Tag(to) != "" {
		return
	}
	game.Tags = slices.DeleteFunc(game.Tags, func(tag Tag) bool { return tag.Name == to })
	for i, tag := range game.Tags {
		if strings.EqualFold(tag.Name, from) {
			game.Tags[i].Name = to
		}
	}
	at := p.tagNamed(from).start
	if to == "White" {
		p.noticeOnce(renamedPlayer, at, playerTakenAsRed, from)
	} else {
		p.noticeOnce(renamedPlayer, at, playerTakenAsBlack, from)
	}
}
