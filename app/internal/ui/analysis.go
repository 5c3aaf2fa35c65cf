package ui

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/pdn"
)

// analyse shows the analysis board with a game on it.
func (p *Page) analyse(source analysis.Source) {
	p.withdrawPassing()
	p.analysis().Open(source)
	if p.screen != analysisScreen {
		p.visit(analysisScreen)
	}
}

// analyseGame analyses the game in progress, at the position that it has reached. Its notes follow from the library.
func (p *Page) analyseGame() {
	view := p.table().View()
	record := view.Transcript()
	source := analysis.Source{ID: view.Match.ID, Lineup: new(view.Match.Lineup()), Game: record}
	if source.ID == "" {
		source = analysis.Source{Game: pdn.Game{Start: record.Start}}
	}
	p.analyse(source)
	p.analysis().BrowseGame(record.Moves())
	p.analysis().Face(view.Board.Near)
}

// refreshAnalysis brings the game on screen up to date with the library.
func (p *Page) refreshAnalysis() {
	if p.screen == analysisScreen {
		p.analysis().Refresh()
	}
}

// analysis opens the board when it is first wanted.
func (p *Page) analysis() *analysis.Board {
	if p.analysisBoard == nil {
		p.analysisBoard = p.services.OpenAnalysis()
	}
	return p.analysisBoard
}

// attendAnalysis lets the engine think only while its screen is shown in a tab that can be seen.
func (p *Page) attendAnalysis() {
	if p.screen == analysisScreen || p.analysisBoard != nil {
		p.analysis().Attend(p.screen == analysisScreen && !document().Get("hidden").Bool())
	}
	p.refreshAnalysis()
}

func (p *Page) drawAnalysis() app.UI {
	b, labels := p.analysis(), p.settings().Labels
	view := b.View()
	step := func(label string, icon icon, disabled bool, do func()) app.UI {
		return &button{Label: label, Icon: icon, Disabled: disabled, Do: do}
	}
	return p.drawDesk(desk{
		title: view.Heading.Title(game.Checkers),
		tools: []app.UI{
			&button{Label: "Review", Look: "chip", Disabled: view.AtStart && view.AtEnd, Do: func() { p.visitReview(b.Game()) }},
			iconButton("Flip board", flipIcon, func() { b.Face(view.Board.Near.Opponent()) }),
			iconButton("More", moreIcon, p.opener(analysisSheet)),
		},
		stage: app.Div().Body(p.liveBoard(view.Board, labels, b), drawEvaluation(view)),
		panel: []app.UI{
			app.P().Class("note turn").Role("status").Text(view.Status),
			drawEngine(view, labels, b),
			p.drawPanelTabs(),
			app.If(p.lookingUp, p.drawPrecedents).Else(func() app.UI {
				text := func() analysis.Text { return view.Text }
				return &gameText{Caption: view.Heading.Caption(), Text: text, Labels: labels, GoTo: b.GoTo, TurnTo: b.TurnTo}
			}),
		},
		controls: []app.UI{
			step("First", firstIcon, view.AtStart, b.First),
			step("Previous", backIcon, view.AtStart, b.Back),
			step("Next", nextIcon, view.AtEnd, b.Forward),
			step("Last", lastIcon, view.AtEnd, b.Last),
			step("Comment", commentIcon, false, p.opener(commentSheet)),
		},
	})
}

// drawEvaluation is a bar that the two colours share as they share the chances.
func drawEvaluation(view analysis.View) app.UI {
	best := analysis.Line{}
	if len(view.Lines) > 0 {
		best = view.Lines[0]
	}
	return app.Div().Class("evaluation", only(len(view.Lines) == 0, "idle")).Role("img").
		Aria("label", "Evaluation: "+cmp.Or(only(len(view.Lines) > 0, best.Value()), "none")).
		Body(app.Span().Attr("style", fmt.Sprintf("width:%d%%", best.Share())))
}

func drawEngine(view analysis.View, labels play.Labels, b *analysis.Board) app.UI {
	return app.Section().Class("engine").Body(
		&tick{Label: "Engine", Detail: view.Summary, On: view.EngineOn, Set: b.SetEngine},
		when(view.EngineOn, app.Ol().Aria("label", "Best lines").Body(each(view.Lines, func(_ int, line analysis.Line) app.UI {
			written := make([]string, len(line.Moves))
			for i, move := range line.Moves {
				written[i] = writeMove(game.Checkers, move, labels)
			}
			return app.Li().Body(
				app.B().Text(line.Value()),
				&button{Label: written[0], Detail: strings.Join(written[1:], "  "), Do: func() { b.Play(line.Moves[0].Notation) }},
			)
		})...)),
	)
}
