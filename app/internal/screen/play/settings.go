package play

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/feedback"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/pwa"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/settings"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// settingsView is the Settings sheet, whose choices are the same in every game.
type settingsView struct{ services }

func (v settingsView) settingsSheet() widget.Sheet {
	unreadable := len(v.env.Storage.Unopened()) > 0
	return widget.Sheet{Title: text.Of("Settings"), Draw: func() []app.UI {
		env, own := v.env, v.env.Settings.Get()
		return []app.UI{
			app.If(own.Game.Shape() == game.Grid, func() app.UI { return v.drawAppearance(own) }),
			app.Div().Body(
				&widget.Toggle{Label: text.Of("Sound"), On: own.Sound, Set: v.setSound},
				widget.When(feedback.CanVibrate(), &widget.Toggle{Label: text.Of("Vibration"), On: own.Vibration, Set: v.setVibration}),
				widget.When(own.Kind().Supports(game.Coaching), &widget.Toggle{
					Label: text.Of("Warn me of shots"), Detail: text.Of("Against the computer, ask before a move that loses a piece."),
					On: own.Warn, Set: setter(v, func(c *settings.Settings, on bool) { c.Warn = on }),
				}),
			),
			widget.Menu(
				env.Sheets.Item(text.Of("Language"), widget.LanguageIcon, true, env.Sheets.Opener(v.languageSheet)),
				pwa.InstallButton(env.Installer, env.Sheets),
				env.Sheets.Item(text.Of("Reset scores"), widget.DeleteIcon, len(v.session().State().Scores) > 0, env.Sheets.Opener(v.resetSheet)),
				env.Sheets.Item(text.Of("About"), widget.AboutIcon, true, env.GoTo(route.About)),
			),
			widget.When(unreadable, env.ExportUnreadableButton()),
		}
	}}
}

// setter returns a function that changes one of the settings.
func setter[T any](v settingsView, set func(*settings.Settings, T)) func(T) {
	return func(value T) { v.env.Settings.Change(func(c *settings.Settings) { set(c, value) }) }
}

func (v settingsView) setSound(on bool) {
	v.env.Settings.Change(func(c *settings.Settings) { c.Sound = on })
	v.sampleMove(on)
}

func (v settingsView) setVibration(on bool) {
	v.env.Settings.Change(func(c *settings.Settings) { c.Vibration = on })
	v.sampleMove(on)
}

func (v settingsView) sampleMove(wanted bool) {
	if wanted {
		v.env.Moved(board.State{})
	}
}

func (v settingsView) drawAppearance(own settings.Settings) app.UI {
	names := map[settings.Board]string{settings.Wood: text.Of("Wood"), settings.Tournament: text.Of("Tournament"), settings.Slate: text.Of("Slate")}
	var boards []widget.Option[settings.Board]
	for _, b := range settings.Boards() {
		boards = append(boards, widget.Offer(names[b], b).Showing(sample(b, own.Colours)))
	}
	var sets []widget.Option[game.Colours]
	for _, set := range game.AllColours() {
		name := text.Of("{first}, {second}", text.Colour(set, game.First), text.Colour(set, game.Second))
		sets = append(sets, widget.Offer(name, set).Showing(sample(own.Board, set)))
	}
	return app.Div().Class("group").Body(
		widget.Choice(text.Of("Board"), own.Board, setter(v, func(c *settings.Settings, b settings.Board) { c.Board = b }), boards...),
		widget.Choice(text.Of("Pieces: the first colour moves first"), own.Colours, setter(v, func(c *settings.Settings, set game.Colours) { c.Colours = set }), sets...),
		widget.Choice(text.Of("Square labels"), own.Labels, setter(v, func(c *settings.Settings, labels game.Labels) { c.Labels = labels }),
			widget.Offer(text.Of("Numbers"), game.Numbers), widget.Offer(text.Of("Names"), game.Names), widget.Offer(text.Of("None"), game.NoLabels)),
	)
}

// sample draws a corner of a board, with a man of each side.
func sample(b settings.Board, set game.Colours) func() app.UI {
	return func() app.UI {
		// The attributes must be there even for the usual board and men, or the page's own would show.
		return app.Span().Class("sample checkers").DataSet("board", cmp.Or(b, "usual")).DataSet("colours", cmp.Or(set, "usual")).Body(
			app.Span().Class("piece first"), app.Span().Class("piece second"),
		)
	}
}

func (v settingsView) resetSheet() widget.Sheet {
	current := v.session()
	reset := func() { v.env.Notices.OfferUndo(text.Of("The scores were reset."), current.ResetScores()) }
	return v.env.Sheets.Confirmation(
		text.Of("Reset the scores?"), text.Of("The scores against every opponent in this game go back to zero."),
		text.Of("Reset"), len(v.env.Settings.Get().Game.Opponents()), reset)
}
