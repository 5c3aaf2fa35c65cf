package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/live"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/setup"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// drawBar names the opponent, over the score against it. A tap there opens the game sheet.
func (s *Screen) drawBar(view live.View) app.UI {
	sound := widget.IconButton(text.Of("Turn sound on"), widget.MutedIcon, func() { s.settings.setSound(true) })
	if s.env.Settings.Get().Sound {
		sound = widget.IconButton(text.Of("Turn sound off"), widget.SoundIcon, func() { s.settings.setSound(false) })
	}
	return app.Header().Class("bar").Body(
		app.H1().Class("visually-hidden").Text(text.Game(view.Kind)),
		app.Div().Class("opponent").Body(
			&widget.Button{Label: text.Versus(view.Opponent), Icon: widget.DownIcon, Look: "menu", Do: s.env.Sheets.Opener(s.chooser.gameSheet)},
			s.drawScore(view.Kind, view.Opponent),
		),
		sound,
		widget.IconButton(text.Of("How to play"), widget.HelpIcon, s.env.GoTo(route.HowTo)),
		widget.IconButton(text.Of("Settings"), widget.SettingsIcon, s.env.Sheets.Opener(s.settings.settingsSheet)),
	)
}

func (s services) drawScore(kind game.Kind, opponent game.Opponent) app.UI {
	count := func(name string, n uint) app.UI {
		return app.Span().Body(app.Span().Text(name+"\u00a0"), app.B().Text(text.Number(n)))
	}
	score := s.session().State().Scores[opponent]
	won, lost, drawn := text.Of("Won"), text.Of("Lost"), text.Of("Drawn")
	if !opponent.IsElsewhere() {
		choices := s.session().Choices()
		won, lost, drawn = friendName(kind, choices, 0), friendName(kind, choices, 1), text.Of("Draws")
	}
	return app.Div().Class("score").Role("group").Aria("label", text.Of("Score {versus}", text.Versus(opponent))).Body(
		count(won, score.Wins), count(lost, score.Losses), widget.When(kind.Supports(game.Draws), count(drawn, score.Draws)),
	)
}

func (s *Screen) drawSetupBar(view live.View) app.UI {
	explore := &widget.Button{Label: text.Of("Explore"), Icon: widget.ExploreIcon, Look: "chip", Do: s.env.GoTo(route.Explore{Record: view.Record})}
	return app.Div().Class("toolbar").Body(
		setup.LineButton(s.env.Sheets, view.Setup, text.In("button", "Start"), func(line game.Setup) { s.env.Go(route.NewLine{Setup: line}) }),
		widget.When(view.Kind.Supports(game.Solving) && canUseEngine(view), explore),
	)
}
