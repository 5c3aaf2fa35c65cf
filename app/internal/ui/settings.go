package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
)

func (p *Page) openSettings() {
	p.sheet, p.unopened = settingsSheet, len(p.services.Storage.Unopened()) > 0
}

func (p *Page) drawSettings() []app.UI {
	view, club := p.table().View(), p.services.Club
	// A switch that is turned on gives a sample.
	sampled := func(change func(*play.Settings, bool)) func(bool) {
		return func(on bool) {
			if club.Adjust(func(s *play.Settings) { change(s, on) }); on {
				p.give(cueOf(play.Board{}))
			}
		}
	}
	return slices.Concat(p.drawRuleSettings(view), []app.UI{
		&tick{Label: "Sound", On: p.settings().Sound, Set: sampled(func(s *play.Settings, on bool) { s.Sound = on })},
		when(canVibrate(), &tick{Label: "Vibration", On: p.settings().Vibration, Set: sampled(func(s *play.Settings, on bool) { s.Vibration = on })}),
		&button{Label: "Reset scores", Look: "outlined", Disabled: len(view.Scores) == 0, Do: p.opener(resetSheet)},
		when(p.unopened, p.drawSalvage()),
	})
}

func (p *Page) drawRuleSettings(view play.View) []app.UI {
	club := p.services.Club
	if view.Match.Kind == game.Line {
		return []app.UI{
			drawJumpsChoice(view.Setup.OptionalJumps, p.table().SetOptionalJumps),
			app.P().Class("note").Text("With optional jumps you may step instead, or stop after any hop. " +
				"A change starts a new game, and you can come back to this one."),
		}
	}
	return []app.UI{
		choice("Square labels", p.settings().Labels, func(labels play.Labels) { club.Adjust(func(s *play.Settings) { s.Labels = labels }) },
			option[play.Labels]{"Numbers", play.Numbers},
			option[play.Labels]{"Names", play.Names},
			option[play.Labels]{"None", play.NoLabels},
		),
		&tick{
			Label:  "Warn me of shots",
			Detail: "Against the computer, ask before a move that loses a piece.",
			On:     p.settings().Warn,
			Set:    func(on bool) { club.Adjust(func(s *play.Settings) { s.Warn = on }) },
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
	}
}

func (p *Page) drawSalvage() app.UI {
	return &button{Label: "Export unopened data", Icon: installIcon, Look: "outlined", Do: func() {
		p.library().ExportUnreadable(p.services.Storage.Unopened(), func(exported archive.Exported) {
			p.saveAddress("Double Corner unopened data.json", string(exported.File))
		})
	}}
}

func (p *Page) drawReset() []app.UI {
	return []app.UI{
		app.P().Text("The scores against every opponent in this game go back to zero."),
		app.Div().Class("answers").Body(
			&button{Label: "Keep them", Look: "outlined", Do: p.closeSheet},
			&button{Label: "Reset", Look: "primary", Do: p.closing(func() { p.offerUndo("The scores were reset.", p.table().ResetScores()) })},
		),
	}
}
