package archive

import (
	"context"

	"doublecorner/app/internal/archive/gameset"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/text"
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

// Row is a game as a list shows it.
type Row struct {
	ID game.ID
	gameinfo.Heading
	// End is the last position.
	End string
	// Annotated is set if the game has both a record and notes.
	Annotated bool
}

// Page is a stretch of a list of games.
type Page struct {
	Rows []Row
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
	// Failure, if set, is why none of it could be. The listing is then of the games that the archive still holds.
	Failure string
}

// List returns a page of a search, or its last page if it has fewer.
func (a *Archive) List(_ context.Context, query Query) (Listing, error) {
	health, err := a.refresh()
	listing := Listing{
		Page: pageOf(a.choose(Selection{Search: query.Search}), query.Page), Search: query.Search, Stored: len(a.listed),
		Health: health, Damaged: a.games.Damaged(), Deleted: a.games.Deleted(),
	}
	if err != nil {
		listing.Failure = text.Cause(err)
	}
	return listing, nil
}

func pageOf(found []*gameset.Entry, number int) Page {
	page := Page{Number: max(0, min(number, (len(found)-1)/PageSize)), Found: len(found)}
	for _, e := range found[page.Number*PageSize : min(len(found), (page.Number+1)*PageSize)] {
		page.Rows = append(page.Rows, Row{ID: e.ID, Heading: e.Heading(), End: e.End(), Annotated: e.Annotated()})
	}
	return page
}
