package library

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

func (s *Screen) cardSheet(row archive.Row) widget.Sheet {
	one, title, item := archive.Selection{ID: row.ID}, text.Title(row.Heading), s.env.Sheets.Item
	about := text.Facts(title, text.Caption(row.Heading))
	if !row.Kind.Supports(game.PDN) {
		about = text.Of("{game}. PDN cannot hold this game, but a backup does.", about)
	}
	return widget.Sheet{Title: text.Of("Library game"), Draw: func() []app.UI {
		return []app.UI{widget.Note(about), widget.Menu(slices.Concat(
			[]app.UI{
				item(text.Of("Review"), widget.ReviewIcon, row.Kind.Supports(game.Coaching), func() { s.open(row.ID, toReview) }),
				widget.When(row.Annotated, item(text.Of("Open without your notes"), widget.LibraryIcon, true, func() { s.open(row.ID, toRecord) })),
			},
			s.env.ExportItems(text.Of("Export PDN"), row.Kind.Supports(game.PDN), s.exporter(one, screen.FileName(text.Title, row.Heading, ".pdn"))),
			[]app.UI{item(text.Of("Delete"), widget.DeleteIcon, true, func() { s.deleteWithUndo(one) })},
		)...)}
	}}
}

func (s *Screen) menuSheet() widget.Sheet {
	return widget.Sheet{Title: text.Of("Library"), Draw: s.drawMenu}
}

func (s *Screen) drawMenu() []app.UI {
	listing, sheets := s.listing.Value, s.env.Sheets
	exportLabel, deleteLabel := text.Of("Export all games"), text.Of("Delete all games")
	if listing.Found != listing.Stored {
		exportLabel = text.Plural(listing.Found, "Export the {n} game found", "Export the {n} games found")
		deleteLabel = text.Plural(listing.Found, "Delete the {n} game found", "Delete the {n} games found")
	}
	bringBack := func() {
		s.env.Notices.DismissPassing()
		s.undelete()
	}
	restore := func(files []browser.File) { s.importFiles(files, true) }
	return []app.UI{
		widget.Menu(append(
			s.env.ExportItems(exportLabel, listing.Found > 0, s.exporter(archive.Selection{Search: listing.Search}, "Double Corner games.pdn")),
			sheets.Item(deleteLabel, widget.DeleteIcon, listing.Found > 0, sheets.Opener(s.deleteSheet)),
			widget.When(listing.Deleted > 0, sheets.Item(text.Plural(listing.Deleted, "Bring back {n} game", "Bring back {n} games"), widget.ResumeIcon, true, bringBack)),
			widget.When(listing.Deleted > 0, sheets.Item(text.Of("Remove the deleted games for good"), widget.DeleteIcon, true, sheets.Opener(s.purgeSheet))),
		)...),
		app.H3().Text(text.Of("Games, settings, scores and progress")),
		widget.Menu(
			sheets.Item(text.Of("Save a backup"), widget.InstallIcon, true, s.env.SaveBackup),
			&widget.FilePicker{Label: text.Of("Restore a backup"), Icon: widget.ResumeIcon, Look: "row", Take: restore},
		),
	}
}

func (s *Screen) exporter(selection archive.Selection, name string) func(mainLine bool) {
	return func(mainLine bool) {
		s.export(archive.Export{Selection: selection, MainLine: mainLine}, func(exported archive.Exported, err error) {
			s.env.SaveExport(name, exported, err)
		})
	}
}

func (s *Screen) deleteSheet() widget.Sheet {
	listing := s.listing.Value
	return s.env.Sheets.Confirmation(
		text.Plural(listing.Found, "Delete {n} game?", "Delete {n} games?"),
		text.Plural(listing.Found, "You can bring it back until you delete others.", "You can bring them back until you delete others."),
		text.Of("Delete"), listing.Found, func() { s.deleteWithUndo(archive.Selection{Search: listing.Search}) })
}

func (s *Screen) deleteWithUndo(selection archive.Selection) {
	s.delete(selection, func(count int) {
		s.env.Notices.DismissPassing()
		s.env.Notices.OfferUndo(text.Plural(count, "Deleted {n} game.", "Deleted {n} games."), s.undelete)
	})
}

func (s *Screen) purgeSheet() widget.Sheet {
	count := s.listing.Value.Deleted
	return s.env.Sheets.Confirmation(
		text.Plural(count, "Remove {n} game for good?", "Remove {n} games for good?"),
		text.Plural(count, "That frees its space, and it can no longer be brought back.", "That frees their space, and they can no longer be brought back."),
		text.Of("Remove"), count, func() {
			s.env.Notices.DismissPassing()
			s.purge()
		})
}
