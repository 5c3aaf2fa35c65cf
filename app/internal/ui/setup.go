package ui

import (
	"cmp"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

// setupName is such as "4-1-4" or "Negotiated 9".
func setupName(setup game.Setup) string {
	name := game.Name(setup.Start)
	if setup.Negotiated {
		name = "Negotiated " + strconv.Itoa(len(setup.Start))
	}
	return name + only(setup.OptionalJumps, ", optional")
}

func countSquares(n int) string { return strconv.Itoa(n) + " square" + only(n != 1, "s") }

// drawSetupChip names a line, which a tap changes.
func (p *Page) drawSetupChip(setup game.Setup) app.UI {
	return &button{Label: only(!setup.Negotiated, "Setup: ") + setupName(setup), Icon: downIcon, Look: "chip menu", Do: func() {
		p.draft, p.sheet = play.NewDraft(setup), setupSheet
	}}
}

func (p *Page) drawSetup() []app.UI {
	draft := p.draft
	_, err := draft.Setup()
	verb, use := "Start", p.playLine
	if p.screen == exploreScreen {
		verb, use = "Solve", p.explore
	}
	confirm := func() {
		if setup, err := draft.Setup(); err == nil {
			p.closeSheet()
			use(setup)
		}
	}
	board := draft.Board()
	return []app.UI{
		choice("Coins", draft.Negotiated, func(on bool) { draft.Negotiated = on },
			option[bool]{"Set out", false}, option[bool]{"Negotiated", true}),
		app.Div().Class("draft").Body(
			when(!draft.Negotiated, drawPresets(draft)),
			when(!draft.Negotiated, &field{Label: "Line", Text: draft.Text, Invalid: err != nil, Type: draft.Type, Enter: confirm}),
			app.P().Class("note", only(err != nil, "problem")).Role("status").Text(describeDraft(draft, err)),
			&editor{Board: board, Name: "Coins on the line", Locked: draft.Negotiated, Tap: draft.Tap},
			app.Div().Class("stepper").Body(
				&button{Label: "Shorter", Icon: minusIcon, Look: "icon-only", Taps: everyTap, Disabled: board.Size == 1, Do: func() { draft.Resize(board.Size - 1) }},
				app.Span().Text(countSquares(board.Size)),
				&button{Label: "Longer", Icon: newIcon, Look: "icon-only", Taps: everyTap, Disabled: board.Size == game.MaxLine, Do: func() { draft.Resize(board.Size + 1) }},
			),
			when(!draft.Negotiated, drawSpellings(draft.Spellings())),
		),
		drawJumpsChoice(draft.OptionalJumps, func(on bool) { draft.OptionalJumps = on }),
		app.Div().Class("answers pinned").Body(&button{Label: verb, Look: "primary", Disabled: err != nil, Do: confirm}),
	}
}

func drawPresets(draft *play.Draft) app.UI {
	return app.Div().Class("presets").Role("group").Aria("label", "Presets").Body(each(play.Presets(), func(_ int, preset string) app.UI {
		return &button{Label: preset, Look: "chip", Current: preset == draft.Text, Do: func() { draft.Type(preset) }}
	})...)
}

func describeDraft(draft *play.Draft, err error) string {
	switch {
	case err != nil:
		return "That line cannot be played: " + err.Error() + "."
	case draft.Negotiated:
		return "The line starts empty. You take turns to place your coins, and then play."
	}
	return "Type it as 2-1-2, DD_PP or 1,2;4,5. Or tap a square to change its coin."
}

func drawSpellings(spellings game.Spellings) app.UI {
	var list []app.UI
	for _, s := range [][2]string{{"Counts", spellings.Counts}, {"Squares", spellings.Squares}, {"Picture", spellings.Picture}} {
		list = append(list, app.Dt().Text(s[0]), app.Dd().Text(cmp.Or(s[1], "–")))
	}
	return app.Dl().Class("spellings").Body(list...)
}

func drawJumpsChoice(optional bool, choose func(optional bool)) app.UI {
	return choice("Jumps", optional, choose, option[bool]{"Compulsory", false}, option[bool]{"Optional", true})
}

// playLine goes to the game screen with a new game on a line.
func (p *Page) playLine(setup game.Setup) {
	p.services.Club.Show(game.Line)
	if err := p.table().SetUp(setup); err != nil {
		p.Notify("That line cannot be played: " + err.Error() + ".")
	}
	if p.screen != gameScreen {
		p.visit(gameScreen)
	}
}
