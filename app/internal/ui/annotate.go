package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/movetree"
	"doublecorner/app/internal/play"
)

// drawAnalysisMenu offers what can be done with the position and the game on the analysis board.
func (p *Page) drawAnalysisMenu() []app.UI {
	b := p.analysis()
	view := b.View()
	name := view.Heading.Title(game.Checkers) + ".pdn"
	return []app.UI{
		app.Div().Class("rows").Body(
			p.action("Play on from here", playIcon, !view.Over, p.opener(playOnSheet)),
			p.action("Set up a position", editIcon, true, p.editPosition),
			p.action("Players and result", courseIcon, true, p.opener(detailsSheet)),
			p.action("Promote this variation", promoteIcon, b.InVariation(), b.Promote),
			p.action("Delete from this move", deleteIcon, !view.AtStart, func() { p.offerUndo("The moves were deleted.", b.Cut()) }),
			when(b.ID() == "", p.action("Keep in the library", newIcon, true, func() {
				b.Keep()
				p.Tell("It is now in the library.")
			})),
			p.action("Go to the library", libraryIcon, true, p.visitLibrary),
		),
		app.H3().Text("Share"),
		app.Div().Class("rows").Body(
			p.action("Share this position", shareIcon, true, func() { p.share(b.PositionLink()) }),
			p.action("Share the game", shareIcon, true, func() { p.share(b.GameLink()) }),
			p.action("Copy FEN", copyIcon, true, func() { p.copyText("The FEN", b.Position().String()) }),
			p.action("Export PDN", installIcon, true, func() { p.saveFile(name, b.Game().String()) }),
			p.mainLineAction(true, func() { p.saveFile(name, movetree.MainLine(b.Game()).String()) }),
		),
	}
}

func (p *Page) drawPlayOn() []app.UI {
	position := p.analysis().Position()
	return []app.UI{
		app.P().Text("You play " + position.Turn().String() + ". You can come back to the game that this replaces."),
		app.Ul().Class("opponents").Body(each(play.Opponents(game.Checkers), func(_ int, opponent play.Opponent) app.UI {
			link := play.Link{Setup: game.Setup{Kind: game.Checkers, Start: position.String()}, Opponent: opponent}
			return app.Li().Body(&button{Label: opponent.Name(), Detail: p.describeOpponent(opponent), Look: "row", Do: func() {
				if err := p.services.Club.Follow(link); err != nil {
					p.Notify("That position cannot be played: " + err.Error() + ".")
				}
				p.visit(gameScreen)
			}})
		})...),
	}
}

func (p *Page) drawComment() []app.UI {
	b := p.analysis()
	view := b.View()
	var marks []option[string]
	for _, mark := range analysis.Marks() {
		marks = append(marks, option[string]{cmp.Or(mark, "None"), mark})
	}
	label := "On this move"
	if view.AtStart {
		label = "On the game"
	}
	return []app.UI{
		&field{Label: label, Text: view.Comment, Kind: prose, Type: b.SetComment},
		when(!view.AtStart, choice("Mark", analysis.WriteMark(view.Mark), b.SetMark, marks...)),
		p.drawDone(),
	}
}

func (p *Page) drawDetails() []app.UI {
	b := p.analysis()
	header := b.View().Details
	detail := func(label, tag string) app.UI {
		return &field{Label: label, Text: header.Tag(tag), Kind: words, Type: func(text string) { b.SetTag(tag, text) }, Enter: p.closeSheet}
	}
	return []app.UI{
		app.Div().Class("details").Body(detail("Black", "Black"), detail("Red", "White"), detail("Event", "Event")),
		&dateField{Date: header.Tag("Date"), Set: func(date string) { b.SetTag("Date", date) }, Enter: p.closeSheet},
		choice("Won by", cmp.Or(header.Tag("Result"), game.Unfinished), func(result string) { b.SetTag("Result", result) },
			option[string]{"Black", game.FirstWon}, option[string]{"Red", game.SecondWon}, option[string]{"Draw", game.Tied}, option[string]{"Unfinished", game.Unfinished}),
		p.drawDone(),
	}
}

// drawDone closes a sheet whose changes are saved as they are made.
func (p *Page) drawDone() app.UI {
	return app.Div().Class("answers").Body(&button{Label: "Done", Look: "primary", Do: p.closeSheet})
}

// mainLineAction is the second way to export.
func (p *Page) mainLineAction(enabled bool, export func()) app.UI {
	return &button{
		Label: "Export the main line", Detail: "For programs that misread variations, such as CheckerBoard.",
		Icon: installIcon, Look: "row", Disabled: !enabled, Do: p.closing(export),
	}
}
