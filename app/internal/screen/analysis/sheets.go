package analysis

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/notes"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// menuSheet offers what can be done with the position and the game.
func (s *Screen) menuSheet() widget.Sheet {
	return widget.Sheet{Title: text.Of("Analysis"), Draw: s.drawMenu}
}

func (s *Screen) drawMenu() []app.UI {
	env, e, view, item := s.env, s.editor, s.editor.View(), s.env.Sheets.Item
	keep := func() {
		e.Keep()
		env.Notices.News(text.Of("It is now in the library."))
	}
	export := func(mainLine bool) {
		record := e.Game()
		if mainLine {
			record = movetree.MainLine(record)
		}
		env.Share.SaveText(screen.FileName(title, view.Heading, ".pdn"), record.String())
	}
	return []app.UI{
		widget.Menu(
			item(text.Of("Play on from here"), widget.PlayIcon, !view.Status.Ending.Over(), env.Sheets.Opener(s.playOnSheet)),
			item(text.Of("Analyse deeper"), widget.ExploreIcon, view.EngineOn && s.evaluator.canDeepen(), s.deepen),
			widget.When(s.kind().Supports(game.Coaching), item(text.Of("Drill these lines"), widget.LearnIcon, !view.AtStart || !view.AtEnd, env.Sheets.Opener(s.drillSheet))),
			item(text.Of("Set up a position"), widget.EditIcon, true, func() { env.EditPosition(view.Board) }),
			item(text.Of("Players and result"), widget.ListIcon, true, env.Sheets.Opener(s.detailsSheet)),
			item(text.Of("Promote this variation"), widget.PromoteIcon, e.InVariation(), e.Promote),
			item(text.Of("Delete from this move"), widget.DeleteIcon, !view.AtStart, func() { env.Notices.OfferUndo(text.Of("The moves were deleted."), e.Cut()) }),
			widget.When(!view.InLibrary, item(text.Of("Keep in the library"), widget.NewIcon, true, keep)),
			item(text.Of("Go to the library"), widget.LibraryIcon, true, env.GoTo(route.Library)),
		),
		app.H3().Text(text.Of("Share")),
		widget.Menu(append([]app.UI{
			item(text.Of("Share this position"), widget.ShareIcon, true, func() { env.Share.Link(route.AnalysePosition{Position: e.Position()}.Fragment()) }),
			item(text.Of("Share the game"), widget.ShareIcon, true, func() { env.Share.Link(route.AnalyseGame{Game: e.Game()}.Fragment()) }),
			item(text.Of("Share a picture"), widget.ShareIcon, true, s.sharePicture),
			item(text.Of("Print the game"), widget.ListIcon, true, func() { env.Go(route.Print{Game: e.Game()}) }),
			item(text.Of("Copy FEN"), widget.CopyIcon, true, func() { env.Share.Copy(e.Position().String(), text.Of("The FEN was copied.")) }),
		}, env.ExportItems(text.Of("Export PDN"), true, export)...)...),
	}
}

func (s *Screen) sharePicture() {
	view := s.editor.View()
	s.env.Share.Picture(screen.FileName(title, view.Heading, ".png"), board.Picture(view.Board, s.env.Labels(), text.Facts(text.TitleOr(view.Heading, ""), view.Status.String())))
}

func (s *Screen) drillSheet() widget.Sheet {
	return widget.Sheet{Title: text.Of("Drill these lines"), Draw: func() []app.UI {
		return []app.UI{
			widget.Paragraph(text.Of("Play one side's moves from memory. The replies are picked from all the variations.")),
			widget.Menu(s.env.DrillItems(route.Drill{Game: s.editor.Game(), Own: true})...),
		}
	}}
}

func (s *Screen) playOnSheet() widget.Sheet {
	position, kind := s.editor.Position(), s.kind()
	side := text.Side(kind, game.CheckersSide(position.Turn()))
	return widget.Sheet{Title: text.Of("Play on against"), Draw: func() []app.UI {
		return []app.UI{
			widget.Paragraph(text.Of("You play {side}. You can come back to the game that this replaces.", side)),
			app.Ul().Class("opponents").Body(widget.Each(kind.Opponents(), func(_ int, opponent game.Opponent) app.UI {
				return app.Li().Body(s.env.OpponentButton(kind, opponent, s.env.GoTo(route.NewGame{Setup: game.SetupOf(position), Opponent: opponent})))
			})...),
		}
	}}
}

func (s *Screen) commentSheet() widget.Sheet {
	return widget.Sheet{Title: text.In("title", "Comment"), Draw: func() []app.UI {
		view := s.editor.View()
		var marks []widget.Option[string]
		for _, mark := range notes.Marks() {
			marks = append(marks, widget.Offer(cmp.Or(mark, text.Of("None")), mark))
		}
		label := text.Of("On this move")
		if view.AtStart {
			label = text.Of("On the game")
		}
		return []app.UI{
			&widget.Field{Label: label, Text: view.Comment, Kind: widget.ProseField, Focused: true, Type: s.editor.SetComment},
			widget.When(!view.AtStart, widget.Choice(text.Of("Mark"), notes.WriteMark(view.Mark), s.editor.SetMark, marks...)),
			s.env.Sheets.Done(),
		}
	}}
}

func (s *Screen) detailsSheet() widget.Sheet {
	kind := s.kind()
	first, second := text.Side(kind, game.First), text.Side(kind, game.Second)
	setter := func(tag string) func(string) { return func(value string) { s.editor.SetTag(tag, value) } }
	return widget.Sheet{Title: text.Of("Players and result"), Draw: func() []app.UI {
		tags := s.editor.View().Tags
		field := func(label, tag string) app.UI {
			return &widget.Field{Label: label, Text: tags.Tag(tag), Kind: widget.LineField, Type: setter(tag), Enter: s.env.Sheets.Close}
		}
		return []app.UI{
			app.Div().Class("details").Body(field(first, kind.PlayerTag(game.First)), field(second, kind.PlayerTag(game.Second)), field(text.Of("Event"), "Event")),
			&dateField{Date: tags.Tag("Date"), Set: setter("Date"), Enter: s.env.Sheets.Close},
			widget.Choice(text.Of("Won by"), cmp.Or(tags.Tag("Result"), game.Unfinished), setter("Result"),
				widget.Offer(first, game.FirstWon), widget.Offer(second, game.SecondWon),
				widget.Offer(text.Of("Draw"), game.Tied), widget.Offer(text.Of("Unfinished"), game.Unfinished)),
			s.env.Sheets.Done(),
		}
	}}
}
