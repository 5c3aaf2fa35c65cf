package ui

import (
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/library"
	"doublecorner/engine/pdn"
)

func (p *Page) library() *library.Library { return p.services.Library }

func (p *Page) visitLibrary() { p.visit(libraryScreen) }

// attendLibrary brings the list up to date while it is shown.
func (p *Page) attendLibrary() {
	if p.screen == libraryScreen {
		p.library().Refresh()
	}
}

func (p *Page) drawLibrary() app.UI {
	return app.Main().Class("article library").Body(
		drawBar("Library", p.back,
			&button{Label: "Import", Icon: newIcon, Look: "chip", Do: p.offerImport},
			iconButton("More", moreIcon, p.opener(librarySheet)),
		),
		app.Div().Class("scroller").Body(app.Div().Class("column").Body(
			app.Div().Class("intake").Body(p.drawIntake()...),
			p.drawListing(),
		)),
	)
}

func (p *Page) drawListing() app.UI {
	l := p.library()
	answer := l.Listing()
	listing := answer.Value
	switch {
	case answer.Err != nil:
		return app.Div().Class("vacant").Body(
			app.H2().Text("The library cannot be opened"),
			app.P().Role("alert").Text(sentence(answer.Err)),
			&button{Label: "Try again", Look: "outlined", Do: l.Refresh},
			p.drawSalvage(),
		)
	case !answer.Known:
		return app.Div().Class("vacant").Body(app.P().Role("status").Text("Opening the library…"))
	case listing.Stored == 0 && !listing.Damaged:
		return app.Div().Class("vacant").Body(
			drawThumbnail(game.Checkers, game.Checkers.Standard().Start),
			app.H2().Text("No games yet"),
			app.P().Text("Every game that you play is kept here. You can also bring in a collection: choose a PDN file, drop it here, or paste it."),
			&button{Label: "Import games", Look: "primary", Do: p.offerImport},
		)
	}
	count := countGames(listing.Stored)
	if listing.Found != listing.Stored {
		count = strconv.Itoa(listing.Found) + " of " + count + only(listing.Found == 0, ". Try a player, an event or a year.")
	}
	return app.Section().Body(
		&field{Label: "Search", Text: l.Query().Search, Kind: words, Type: l.Search, Enter: func() {}},
		app.P().Class("note").Role("status").Text(count+only(listing.Damaged, ". Some others are damaged, and have been left as they are.")),
		when(listing.Damaged, p.drawSalvage()),
		app.Ul().Class("catalogue").Aria("label", "Games").Body(each(listing.Cards, func(_ int, card library.Card) app.UI {
			return app.Li().Body(
				drawThumbnail(card.Kind, card.End),
				&button{Label: card.Title, Detail: card.Facts, Look: "row", Do: func() { l.Open(card.ID, p.analyse, p.exploreRecord) }},
				iconButton("More for "+card.Title, moreIcon, func() { p.card, p.sheet = card, cardSheet }),
			)
		})...),
		drawPager(listing.Page, func(page int) {
			l.Turn(page)
			p.scrollToTop()
		}),
	)
}

func drawPager(page library.Page, turn func(page int)) app.UI {
	pages := (page.Found + library.PageSize - 1) / library.PageSize
	to := func(label string, icon icon, number int) app.UI {
		step := iconButton(label, icon, func() { turn(number) })
		step.Disabled = number == page.Number || number < 0 || number >= pages
		return step
	}
	return when(pages > 1, app.Nav().Class("pager").Aria("label", "Pages").Body(
		to("First page", firstIcon, 0),
		to("Previous page", backIcon, page.Number-1),
		app.Span().Text(fmt.Sprintf("%d of %d", page.Number+1, pages)),
		to("Next page", nextIcon, page.Number+1),
		to("Last page", lastIcon, pages-1),
	))
}

func (p *Page) drawCardMenu() []app.UI {
	card := p.card
	one, onLine := library.Selection{ID: card.ID}, card.Kind == game.Line
	return []app.UI{
		app.P().Class("note").Text(card.Title + " · " + card.Facts + only(onLine, ". PDN cannot hold this game, but a backup does.")),
		app.Div().Class("rows").Body(
			p.action("Review", reviewIcon, !onLine, func() {
				p.library().Open(card.ID, func(_ game.ID, record pdn.Game) { p.visitReview(record) }, p.exploreRecord)
			}),
			p.action("Export PDN", installIcon, !onLine, func() { p.exportGames(one, card.Title) }),
			p.action("Delete", deleteIcon, true, func() { p.deleteGames(one) }),
		),
	}
}

func (p *Page) drawLibraryMenu() []app.UI {
	listing := p.library().Listing().Value
	found, which := library.Selection{Search: listing.Search}, "all games"
	if listing.Found != listing.Stored {
		which = "the " + countGames(listing.Found) + " found"
	}
	return []app.UI{
		app.Div().Class("rows").Body(
			p.action("Export "+which, installIcon, listing.Found > 0, func() { p.exportGames(found, "Double Corner games") }),
			p.action("Delete "+which, deleteIcon, listing.Found > 0, p.opener(deleteSheet)),
			when(listing.Deleted > 0, p.action("Bring back "+countGames(listing.Deleted), resumeIcon, true, func() {
				p.withdrawPassing()
				p.library().Undelete()
			})),
		),
		app.H3().Text("Games, settings, scores and progress"),
		app.Div().Class("rows").Body(
			p.action("Save a backup", installIcon, true, p.backUp),
			&filePicker{Label: "Restore a backup", Icon: resumeIcon, Look: "row", Take: func(files app.Value) { p.importFiles(files, true) }},
		),
	}
}

func (p *Page) drawDeletion() []app.UI {
	found := library.Selection{Search: p.library().Listing().Value.Search}
	return []app.UI{
		app.P().Text("You can bring them back until you delete others or close the app."),
		app.Div().Class("answers").Body(
			&button{Label: "Keep them", Look: "outlined", Do: p.closeSheet},
			&button{Label: "Delete", Look: "primary", Do: p.closing(func() { p.deleteGames(found) })},
		),
	}
}

func (p *Page) deleteGames(selection library.Selection) {
	p.library().Delete(selection, func(count int) {
		p.withdrawPassing()
		p.offerUndo("Deleted "+countGames(count)+".", p.library().Undelete)
	})
}

func (p *Page) exportGames(selection library.Selection, name string) {
	p.library().Export(selection, func(exported library.Exported) {
		if exported.File != "" {
			p.saveAddress(name+".pdn", string(exported.File))
		}
		if exported.LeftOut > 0 {
			p.post(notice{passing: true, message: "Left out " + countGames(exported.LeftOut) + " of 1-D checkers, which PDN cannot hold. A backup holds them all."})
		}
	})
}

func (p *Page) backUp() {
	p.library().BackUp(func(backup library.Exported) {
		year, month, day := time.Now().Date()
		p.saveAddress(fmt.Sprintf("Double Corner backup %d-%02d-%02d.json", year, int(month), day), string(backup.File))
	})
}

func countGames(n int) string { return strconv.Itoa(n) + " game" + only(n != 1, "s") }
