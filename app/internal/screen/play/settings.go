package play

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/feedback"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/session"
	"doublecorner/app/internal/settings"
	"doublecorner/app/internal/setup"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

func (s *Screen) settingsSheet() widget.Sheet {
	unreadable := len(s.env.Storage.Unopened()) > 0
	return widget.Sheet{Title: text.Of("Settings"), Draw: func() []app.UI {
		own, state := s.env.Settings.Get(), s.session().State()
		return append(s.drawRuleSettings(own, state),
			&widget.Toggle{Label: text.Of("Sound"), On: own.Sound, Set: s.withSample(func(c *settings.Settings, on bool) { c.Sound = on })},
			widget.When(feedback.CanVibrate(),
				&widget.Toggle{Label: text.Of("Vibration"), On: own.Vibration, Set: s.withSample(func(c *settings.Settings, on bool) { c.Vibration = on })}),
			&widget.Button{Label: text.Of("Reset scores"), Look: "outlined", Disabled: len(state.Scores) == 0, Do: s.env.Sheets.Opener(s.resetSheet)},
			widget.When(unreadable, s.env.ExportUnreadableButton()),
		)
	}}
}

// withSample sets a switch, and plays a sample move when it is turned on.
func (s *Screen) withSample(set func(*settings.Settings, bool)) func(on bool) {
	return func(on bool) {
		s.env.Settings.Change(func(c *settings.Settings) { set(c, on) })
		if on {
			s.env.Moved(board.State{})
		}
	}
}

func (s *Screen) drawRuleSettings(own settings.Settings, state session.State) []app.UI {
	current, kind, change := s.session(), own.Game, s.env.Settings.Change
	setLabels := func(labels game.Labels) { change(func(c *settings.Settings) { c.Labels = labels }) }
	return []app.UI{
		widget.When(kind.Supports(game.OptionalJumps), setup.JumpsChoice(state.Setup.OptionalJumps, current.SetOptionalJumps)),
		widget.When(kind.Supports(game.OptionalJumps), widget.Note(text.Of("With optional jumps you may step instead, or stop after any hop. "+
			"A change starts a new game, and you can come back to this one."))),
		widget.When(kind.Shape() == game.Grid, widget.Choice(text.Of("Square labels"), own.Labels, setLabels,
			widget.Offer(text.Of("Numbers"), game.Numbers), widget.Offer(text.Of("Names"), game.Names), widget.Offer(text.Of("None"), game.NoLabels))),
		widget.When(kind.Supports(game.Coaching), &widget.Toggle{
			Label: text.Of("Warn me of shots"), Detail: text.Of("Against the computer, ask before a move that loses a piece."),
			On: own.Warn, Set: func(on bool) { change(func(c *settings.Settings) { c.Warn = on }) },
		}),
		widget.When(kind.Supports(game.Ballots), &widget.Toggle{
			Label: text.Of("Three-move ballot"), Detail: text.Of("New games start from an opening drawn from the tournament deck."),
			On: state.Ballots, Set: current.SetBallots,
		}),
		widget.When(kind.Supports(game.Draws), &widget.Toggle{
			Label: text.Of("Draw by repetition"), Detail: text.Of("As in tournaments: the same position three times is a draw."),
			On: state.Setup.Repetition, Set: current.SetRepetition,
		}),
	}
}

func (s *Screen) resetSheet() widget.Sheet {
	reset := func() { s.env.Notices.OfferUndo(text.Of("The scores were reset."), s.session().ResetScores()) }
	return s.env.Sheets.Confirmation(
		text.Of("Reset the scores?"), text.Of("The scores against every opponent in this game go back to zero."),
		text.Of("Reset"), len(s.env.Settings.Get().Game.Opponents()), reset)
}
