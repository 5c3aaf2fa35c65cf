package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

func (p *Page) drawSettings() []app.UI {
	view := p.table().View()
	reset := &button{Label: "Reset scores", Look: "outlined", Disabled: len(view.Scores) == 0, Do: p.opener(resetSheet)}
	if view.Match.Kind == game.Line {
		return []app.UI{
			drawJumpsChoice(view.Setup.OptionalJumps, p.table().SetOptionalJumps),
			app.P().Class("note").Text("With optional jumps you may step instead, or stop after any hop. " +
				"A change starts a new game, and you can come back to this one."),
			reset,
		}
	}
	return []app.UI{
		choice("Square labels", p.settings().Labels, p.services.Club.SetLabels,
			option[play.Labels]{"Numbers", play.Numbers},
			option[play.Labels]{"Names", play.Names},
			option[play.Labels]{"None", play.NoLabels},
		),
		&tick{
			Label:  "Warn me of shots",
			Detail: "Against the computer, ask before a move that loses a piece.",
			On:     p.settings().Warn,
			Set:    p.services.Club.SetWarn,
		},
		&tick{
			Label:  "Three-move ballot",
			Detail: "New games start from an opening drawn from the tournament deck.",
			On:     view.Ballots,
			Set:    p.table().SetBallots,
		},
		&tick{
			Label:  "Draw by repetition",
			Detail: "As in tournaments: the same position three times is a draw.",
			On:     view.Setup.Repetition,
			Set:    p.table().SetRepetition,
		},
		reset,
	}
}

func (p *Page) drawReset() []app.UI {
	return []app.UI{
		app.P().Text("The scores against every opponent in this game go back to zero. That cannot be undone."),
		app.Div().Class("answers").Body(
			&button{Label: "Keep them", Look: "outlined", Do: p.closeSheet},
			&button{Label: "Reset", Look: "primary", Do: p.closing(p.table().ResetScores)},
		),
	}
}
