package library

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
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
	Search string
	Stored int
	// Deleted counts the games that Undelete would bring back.
	Deleted int
	// Damaged is set if some of the disk could not be read.
	Damaged bool
}

// Exported is a file of games.
type Exported struct {
	// File is empty if there was nothing to put in it.
	File    Address
	LeftOut int
	// Warning, if set, is a sentence on what is amiss with the file.
	Warning string
}

// List returns a page of a search, or its last page if it has fewer.
func (a *Archive) List(_ context.Context, query Query) (Listing, error) {
	err := a.refresh()
	return Listing{
		Page: pageOf(a.choose(Selection{Search: query.Search}), query.Page), Search: query.Search, Stored: len(a.listed),
		Damaged: a.damaged(), Deleted: a.deletedGames,
	}, err
}

// Fetch returns a whole game.
func (a *Archive) Fetch(_ context.Context, id game.ID) (Game, error) {
	if err := a.refresh(); err != nil {
		return Game{}, err
	}
	if e := a.find(id); e != nil {
		return e.game()
	}
	return Game{}, errors.New("it is no longer in the library")
}

// Delete removes games, and returns how many. Undelete brings them back.
func (a *Archive) Delete(_ context.Context, selection Selection) (count int, err error) {
	var deleted []*entry
	err = a.change(func(d *draft) error {
		deleted = a.choose(selection)
		count = len(deleted)
		for i := 0; i < len(deleted); i++ {
			if source := a.coveredBy(deleted[i]); source != nil {
				deleted = append(deleted, source)
			}
		}
		for _, e := range deleted {
			d.remove(e.id)
		}
		return nil
	})
	if err == nil {
		a.deleted, a.deletedGames = deleted, count
	}
	return count, err
}

// Undelete takes back the last Delete. A game that has been kept again since stays as it now is.
func (a *Archive) Undelete(context.Context, Nothing) (Nothing, error) {
	if a.deletedGames == 0 {
		return Nothing{}, errors.New("no deleted game is remembered")
	}
	err := a.change(func(d *draft) error {
		for _, e := range a.deleted {
			if d.find(e.id) == nil {
				d.put(e)
			}
		}
		return nil
	})
	if err == nil {
		a.deleted, a.deletedGames = nil, 0
	}
	return Nothing{}, err
}

// Export writes games as one PDN file. It leaves out those on the line, and makes no file if that is all of them.
func (a *Archive) Export(_ context.Context, selection Selection) (exported Exported, err error) {
	if err := a.refresh(); err != nil {
		return exported, err
	}
	var file []byte
	for _, e := range a.choose(selection) {
		if e.kind == game.Line {
			exported.LeftOut++
		} else {
			file = append(append(file, e.text...), '\n')
		}
	}
	if file != nil {
		exported.File = a.files.Write(file)
	}
	if _, err := pdn.Read(file); err != nil {
		exported.Warning = fmt.Sprintf("This app cannot import that file again: %v. To export fewer games, search first.", err)
	}
	return exported, nil
}

func (a *Archive) choose(selection Selection) (chosen []*entry) {
	words := slices.DeleteFunc(strings.Fields(plain(selection.Search)), func(word string) bool { return word == "v" || word == "vs" })
	for _, e := range a.listed {
		lacks := func(word string) bool { return !strings.Contains(e.words, word) }
		if (selection.ID == "" || selection.ID == e.id) && !slices.ContainsFunc(words, lacks) {
			chosen = append(chosen, e)
		}
	}
	return chosen
}

// plain drops what people leave out when they search: capitals, punctuation, and the accents of Western Europe.
func plain(text string) string {
	const accented, bare = "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿ", "aaaaaaceeeeiiiinoooooouuuuyy"
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune(".,;'’–", r) || unicode.Is(unicode.Mn, r):
			return -1
		case r > unicode.MaxASCII && strings.ContainsRune(accented, r):
			return rune(bare[strings.IndexRune(accented, r)/len("à")])
		}
		return r
	}, strings.ToLower(text))
}

func pageOf(found []*entry, number int) Page {
	page := Page{Number: max(0, min(number, (len(found)-1)/PageSize)), Found: len(found)}
	for _, e := range found[page.Number*PageSize : min(len(found), (page.Number+1)*PageSize)] {
		page.Cards = append(page.Cards, e.card())
	}
	return page
}

func (e *entry) card() Card {
	facts := e.facts(e.kind)
	if _, isCopy := original(e.id); isCopy && !e.played {
		facts += " · Annotated"
	}
	return Card{ID: e.id, Title: clip(e.title(e.kind)), Facts: clip(facts), Kind: e.kind, End: e.end}
}

// clip keeps a runaway tag out of a list.
func clip(text string) string {
	const longest = 160
	if len(text) > longest {
		return strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return text
}
