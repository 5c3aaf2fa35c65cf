package archive

import (
	"context"

	"doublecorner/app/internal/game"
)

// PageSize is how many games a list shows at once.
const PageSize = 20

// Selection is one game if it has an ID, and otherwise every game that has all the words of the search.
type Selection struct {
	ID     game.ID
	Search string
}

// Query asks for a page of a search. Pages count from 0.
type Query struct {
	Search string
	Page   int
}

// Card is a game as a list shows it.
type Card struct {
	ID game.ID
	// Title names the players, or else the event.
	Title string
	// Facts gives the result, the date and the event.
	Facts string
	Kind  game.Kind
	// End is the last position.
	End string
	// Annotated is set if the game has both a record and notes.
	Annotated bool
}

// Page is a stretch of a list of games.
type Page struct {
	Cards []Card
	// Number counts from 0, and Found is the length of the whole list.
	Number, Found int
}

// Listing answers a Query.
type Listing struct {
	Page
	Health
	Search string
	Stored int
	// Deleted counts the games that Undelete would bring back.
	Deleted int
	// Damaged is set if some of the disk could not be read.
	Damaged bool
}

// List returns a page of a search, or its last page if it has fewer.
func (a *Archive) List(_ context.Context, query Query) (Listing, error) {
	health, err := a.refresh()
	return Listing{
		Page: pageOf(a.choose(Selection{Search: query.Search}), query.Page), Search: query.Search, Stored: len(a.listed),
		Health: health, Damaged: a.damaged(), Deleted: len(a.ledger.Deleted),
	}, err
}

func pageOf(found []*entry, number int) Page {
	page := Page{Number: max(0, min(number, (len(found)-1)/PageSize)), Found: len(found)}
	for _, e := range found[page.Number*PageSize : min(len(found), (page.Number+1)*PageSize)] {
		page.Cards = append(page.Cards, e.card())
	}
	return page
}

func (e *entry) card() Card {
	heading := e.heading.labelled(e.kind(), e.Lineup)
	return Card{ID: e.ID, Title: heading.Title(e.kind()), Facts: heading.facts(e.kind()), Kind: e.kind(), End: e.end, Annotated: e.recorded() && e.Notes != ""}
}
