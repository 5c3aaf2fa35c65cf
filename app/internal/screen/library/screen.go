package library

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/job"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
	"doublecorner/engine/draughts/pdn"
)

// Screen shows the library.
type Screen struct {
	screen.Base
	env *screen.Env
	library
	// opening is the game that is on its way to another screen.
	opening job.Slot
	// typed is the text in the import sheet.
	typed         string
	stopListening func()
}

// New returns the screen.
func New(env *screen.Env) screen.Screen {
	return &Screen{env: env, library: library{archive: env.Archive, outbox: env.Outbox, backup: env.Backup, problem: env.Notices.Problem}}
}

// Enter brings the list up to date, and imports the route's files if it has any.
func (s *Screen) Enter(to route.Route) error {
	s.stopListening = s.listenForPastes()
	if left, ok := to.(bookmark); ok && left.query != s.query {
		s.query, s.listing.Value = left.query, left.listing
	}
	s.refresh()
	if dropped, ok := to.(route.Import); ok {
		s.importFiles(dropped.Files, false)
	}
	return nil
}

// bookmark is a page of a search. It holds the listing, so that the screen can be scrolled before a new one arrives.
type bookmark struct {
	route.Route
	query   archive.Query
	listing archive.Listing
}

// Bookmark is the search and the page that are shown.
func (s *Screen) Bookmark() route.Route { return bookmark{route.Library, s.query, s.listing.Value} }

// Leave stops listing and opening games. An import, an export or a deletion goes on.
func (s *Screen) Leave() {
	s.stopListening()
	s.listing.Cancel()
	s.opening.Cancel()
}

// Refresh brings the list up to date.
func (s *Screen) Refresh() { s.refresh() }

// open goes to the route that is made of a game.
func (s *Screen) open(id game.ID, to func(archive.Game) (route.Route, error)) {
	s.opening.Hold(s.env.OpenGame(id, to))
}

// toStudy leads to the analysis board, or for a game that PDN cannot hold, to Explore.
func toStudy(g archive.Game) (route.Route, error) {
	if g.Line != nil {
		return route.Explore{Record: g.Line.Record}, nil
	}
	record, err := pdn.Parse(g.Text())
	return route.AnalyseGame{Game: record, ID: g.ID, Lineup: g.Lineup}, err
}

func toRecord(g archive.Game) (route.Route, error) {
	record, err := pdn.Parse(g.Record)
	return route.AnalyseGame{Game: record, ID: g.ID, Lineup: g.Lineup, WithoutNotes: true}, err
}

// toReview reviews what was played, whatever the notes have made of it.
func toReview(g archive.Game) (route.Route, error) {
	record, err := pdn.Parse(cmp.Or(g.Record, g.Notes))
	return route.Review{Game: record, ID: g.ID, Lineup: g.Lineup}, err
}

// Draw shows any import, and the list.
func (s *Screen) Draw(frame widget.Frame) app.UI {
	return app.Main().Class("article library").Body(
		frame.Bar(text.Of("Library"),
			&widget.Button{Label: text.Of("Import"), Icon: widget.NewIcon, Look: "chip", Do: s.openImportSheet},
			widget.IconButton(text.Of("More"), widget.MoreIcon, s.env.Sheets.Opener(s.menuSheet)),
		),
		app.Div().Class("scroller").Body(app.Div().Class("column").Body(
			app.Div().Class("import-status").Body(s.drawImportStatus()...),
			s.drawListing(),
			widget.When(s.listing.Known && s.listing.Value.Stored > 0, app.Div().Class("footer").Body(
				widget.Note(text.Of("Your games are kept only on this device.")),
				&widget.Button{Label: text.Of("Back up"), Icon: widget.InstallIcon, Look: "chip", Do: s.env.SaveBackup},
			)),
		)),
		frame.Notices,
	)
}

func (s *Screen) drawListing() app.UI {
	listing, empty := s.listing.Value, app.Div().Class("empty-state")
	switch {
	case s.listing.Err != nil:
		return empty.Body(s.drawFailure()...)
	case !s.listing.Known:
		return empty.Body(widget.Paragraph(text.Of("Opening the library…")).Role("status"))
	case listing.Stored == 0 && !listing.Damaged:
		return empty.Body(
			&board.Thumbnail{Kind: game.Checkers, Position: game.Checkers.Standard().Start},
			app.H2().Text(text.Of("No games yet")),
			widget.Paragraph(text.Of("Every game that you play is kept here. You can also bring in a collection: choose a PDN file, drop it here, or paste it.")),
			widget.Answers(
				&widget.Button{Label: text.Of("Play a game"), Look: "outlined", Do: s.env.GoTo(route.Play)},
				&widget.Button{Label: text.Of("Import games"), Look: "primary", Do: s.openImportSheet},
			),
		)
	}
	return app.Section().Body(
		&widget.Field{Label: text.Of("Search"), Text: s.query.Search, Kind: widget.LineField, Type: s.search, Enter: func() {}},
		widget.Note(describeListing(listing)).Role("status"),
		widget.When(listing.Damaged, s.env.ExportUnreadableButton()),
		app.Ul().Class("game-list").Aria("label", text.Of("Games")).Body(widget.Each(listing.Rows, s.drawRow)...),
		screen.Pager(listing.Page, func(page int) {
			s.turnTo(page)
			widget.ScrollScreen(0)
		}),
	)
}

// drawFailure offers a backup of any games that the worker holds, since a restart forgets them.
func (s *Screen) drawFailure() []app.UI {
	held := s.listing.Value.Stored
	return []app.UI{
		app.H2().Text(text.Of("The library cannot be opened")),
		widget.Paragraph(text.Sentence(s.listing.Err)).Role("alert"),
		widget.When(held > 0, widget.Paragraph(text.Plural(held,
			"The app still holds {n} game, which may be the only copy. Save a backup before you restart or close it.",
			"The app still holds {n} games, which may be the only copies. Save a backup before you restart or close it."))),
		widget.When(held > 0, &widget.Button{Label: text.Of("Save a backup"), Look: "primary", Do: s.env.SaveBackup}),
		&widget.Button{Label: text.Of("Try again"), Look: "outlined", Do: s.reconnect},
		&widget.Button{Label: text.Of("Restart the app"), Look: "outlined", Do: s.env.Installer.Restart},
		s.env.ExportUnreadableButton(),
	}
}

func describeListing(listing archive.Listing) string {
	count := text.Games(listing.Stored)
	if listing.Found != listing.Stored {
		count = text.Of("{found} of {games}", text.Number(listing.Found), count)
	}
	var advice []string
	if listing.Found == 0 && listing.Stored > 0 {
		advice = append(advice, text.Of("Try a player, an event or a year."))
	}
	if listing.Damaged {
		advice = append(advice, text.Of("Some others are damaged, and have been left as they are."))
	}
	if advice == nil {
		return count
	}
	return text.Of("{count}. {advice}", count, text.Sentences(advice...))
}

func (s *Screen) drawRow(_ int, row archive.Row) app.UI {
	title := text.Title(row.Heading)
	detail := text.Facts(text.Caption(row.Heading), widget.Only(row.Annotated, text.Of("Annotated")))
	return app.Li().Body(
		&board.Thumbnail{Kind: row.Kind, Position: row.End},
		&widget.Button{Label: title, Detail: detail, Look: "row", Do: func() { s.open(row.ID, toStudy) }},
		widget.IconButton(text.Of("More for {game}", title), widget.MoreIcon, func() { s.env.Sheets.Open(s.cardSheet(row)) }),
	)
}
