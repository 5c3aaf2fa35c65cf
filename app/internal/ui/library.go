package ui

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/archive"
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
			&button{Label: "Try again", Look: "outlined", Do: l.Reconnect},
			&button{Label: "Restart the app", Look: "outlined", Do: p.services.Installer.ApplyUpdate},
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
		app.Ul().Class("catalogue").Aria("label", "Games").Body(each(listing.Cards, func(_ int, card archive.Card) app.UI {
			return app.Li().Body(
				drawThumbnail(card.Kind, card.End),
				&button{Label: card.Title, Detail: card.Facts + only(card.Annotated, " · Annotated"), Look: "row", Do: func() { l.Open(card.ID, p.openGame) }},
				iconButton("More for "+card.Title, moreIcon, func() { p.card, p.sheet = card, cardSheet }),
			)
		})...),
		drawPager(listing.Page, func(page int) {
			l.Turn(page)
			p.scrollToTop()
		}),
	)
}

// openGame shows a game of checkers on the analysis board, and one on the line in Explore.
func (p *Page) openGame(g archive.Game) error {
	if g.Line != nil {
		p.exploreRecord(g.Line.Record)
		return nil
	}
	return p.analyseText(g.Text(), analysis.Source{ID: g.ID, Lineup: g.Lineup})
}

func (p *Page) openRecord(g archive.Game) error {
	return p.analyseText(g.Record, analysis.Source{ID: g.ID, Lineup: g.Lineup, Original: true})
}

func (p *Page) analyseText(text string, source analysis.Source) (err error) {
	source.Game, err = pdn.Parse(text)
	if err == nil {
		p.analyse(source)
	}
	return err
}

// reviewStored reviews what was played, whatever the notes have made of it.
func (p *Page) reviewStored(g archive.Game) error {
	record, err := pdn.Parse(cmp.Or(g.Record, g.Notes))
	if err == nil {
		p.visitReview(g.Lineup.Label(record))
	}
	return err
}

func drawPager(page archive.Page, turn func(page int)) app.UI {
	pages := (page.Found + archive.PageSize - 1) / archive.PageSize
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
	one, onLine := archive.Selection{ID: card.ID}, card.Kind == game.Line
	return []app.UI{
		app.P().Class("note").Text(card.Title + " · " + card.Facts + only(onLine, ". PDN cannot hold this game, but a backup does.")),
		app.Div().Class("rows").Body(
			p.action("Review", reviewIcon, !onLine, func() { p.library().Open(card.ID, p.reviewStored) }),
			when(card.Annotated, p.action("Open without your notes", libraryIcon, true, func() { p.library().Open(card.ID, p.openRecord) })),
			p.action("Export PDN", installIcon, !onLine, func() { p.exportGames(archive.Export{Selection: one}, card.Title) }),
			p.mainLineAction(!onLine, func() { p.exportGames(archive.Export{Selection: one, MainLine: true}, card.Title) }),
			p.action("Delete", deleteIcon, true, func() { p.deleteGames(one) }),
		),
	}
}

func (p *Page) drawLibraryMenu() []app.UI {
	const name = "Double Corner games"
	listing := p.library().Listing().Value
	found, which := archive.Selection{Search: listing.Search}, "all games"
	if listing.Found != listing.Stored {
		which = "the " + countGames(listing.Found) + " found"
	}
	return []app.UI{
		app.Div().Class("rows").Body(
			p.action("Export "+which, installIcon, listing.Found > 0, func() { p.exportGames(archive.Export{Selection: found}, name) }),
			p.mainLineAction(listing.Found > 0, func() { p.exportGames(archive.Export{Selection: found, MainLine: true}, name) }),
			p.action("Delete "+which, deleteIcon, listing.Found > 0, p.opener(deleteSheet)),
			when(listing.Deleted > 0, p.action("Bring back "+countGames(listing.Deleted), resumeIcon, true, func() {
				p.withdrawPassing()
				p.library().Undelete()
			})),
			when(listing.Deleted > 0, p.action("Remove the deleted games for good", deleteIcon, true, p.opener(purgeSheet))),
		),
		app.H3().Text("Games, settings, scores and progress"),
		app.Div().Class("rows").Body(
			p.action("Save a backup", installIcon, true, p.backUp),
			&filePicker{Label: "Restore a backup", Icon: resumeIcon, Look: "row", Take: func(files app.Value) { p.importFiles(files, true) }},
		),
	}
}

func (p *Page) drawDeletion() []app.UI {
	found := archive.Selection{Search: p.library().Listing().Value.Search}
	return []app.UI{
		app.P().Text("You can bring them back until you delete others."),
		app.Div().Class("answers").Body(
			&button{Label: "Keep them", Look: "outlined", Do: p.closeSheet},
			&button{Label: "Delete", Look: "primary", Do: p.closing(func() { p.deleteGames(found) })},
		),
	}
}

func (p *Page) drawPurge() []app.UI {
	return []app.UI{
		app.P().Text("That frees their space, and they can no longer be brought back."),
		app.Div().Class("answers").Body(
			&button{Label: "Keep them", Look: "outlined", Do: p.closeSheet},
			&button{Label: "Remove", Look: "primary", Do: p.closing(func() {
				p.withdrawPassing()
				p.library().Purge()
			})},
		),
	}
}

func (p *Page) deleteGames(selection archive.Selection) {
	p.library().Delete(selection, func(count int) {
		p.withdrawPassing()
		p.offerUndo("Deleted "+countGames(count)+".", p.library().Undelete)
	})
}

func (p *Page) exportGames(request archive.Export, name string) {
	p.library().Export(request, func(exported archive.Exported) {
		if exported.File != "" {
			p.saveAddress(name+".pdn", string(exported.File))
		}
		if exported.LeftOut > 0 {
			p.post(notice{passing: true, message: "Left out " + countGames(exported.LeftOut) + " of 1-D checkers, which PDN cannot hold. A backup holds them all."})
		}
	})
}

func (p *Page) backUp() {
	p.library().BackUp(func(backup archive.Exported) {
		year, month, day := time.Now().Date()
		p.saveAddress(fmt.Sprintf("Double Corner backup %d-%02d-%02d.json", year, int(month), day), string(backup.File))
	})
}

func countGames(n int) string { return strconv.Itoa(n) + " game" + only(n != 1, "s") }
