package shell

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/route"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

func (s *Shell) savingFailure() error {
	if s.env.Prerendering {
		return nil
	}
	return cmp.Or(s.env.Storage.Failure(), s.env.Outbox.Failure())
}

func (s *Shell) retrySaving() {
	s.Reload()
	s.env.Storage.Retry()
	s.env.Outbox.Send()
}

func (s *Shell) drawUnsavedBar() app.UI {
	failure := s.savingFailure()
	return widget.When(failure != nil, &unsavedBar{Cause: failure, Retry: s.retrySaving, Open: s.env.Sheets.Opener(s.unsavedSheet)})
}

// unsavedBar stays for as long as something is not being saved, and meanwhile has the page try again.
type unsavedBar struct {
	app.Compo
	Cause       error
	Retry, Open func()
}

func (b *unsavedBar) Render() app.UI {
	return app.Div().Class("unsaved").Body(
		widget.Paragraph(text.Of("Some of this is not being saved: {cause}.", text.Cause(b.Cause))).Role("alert"),
		&widget.Button{Label: text.Of("What to do"), Do: b.Open},
	)
}

func (b *unsavedBar) OnMount(ctx app.Context) { b.retryLater(ctx) }

func (b *unsavedBar) retryLater(ctx app.Context) {
	const pause = 3 * time.Second
	ctx.After(pause, func(ctx app.Context) {
		if b.Mounted() {
			b.Retry()
			b.retryLater(ctx)
		}
	})
}

func (s *Shell) unsavedSheet() widget.Sheet {
	return widget.Sheet{Title: text.Of("Saving"), Draw: s.drawUnsavedHelp}
}

func (s *Shell) drawUnsavedHelp() []app.UI {
	env, failure := s.env, s.savingFailure()
	if failure == nil {
		return []app.UI{widget.Paragraph(text.Of("Everything has been saved.")).Role("status"), env.Sheets.Done()}
	}
	retry := func() {
		s.retrySaving()
		env.Outbox.Reconnect(func() { s.current.Refresh() })
	}
	advice := text.Of("You can play on, and the app keeps trying. What has not been saved is lost if the app closes, so save a backup first.")
	return []app.UI{
		widget.Paragraph(text.Sentences(text.Sentence(failure), advice)).Role("status"),
		widget.Menu(
			env.Sheets.Item(text.Of("Save a backup"), widget.InstallIcon, true, env.SaveBackup),
			&widget.Button{Label: text.Of("Try again"), Icon: widget.ResumeIcon, Look: "row", Do: retry},
			env.Sheets.Item(text.Of("Delete games to make room"), widget.LibraryIcon, true, env.GoTo(route.Library)),
			env.Sheets.Item(text.Of("Restart the app"), widget.UndoIcon, true, env.Installer.Restart),
		),
	}
}
