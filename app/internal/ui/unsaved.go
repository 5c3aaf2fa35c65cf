package ui

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Storage is the saved documents.
type Storage interface {
	// Failure is why some document is not being saved, if one is not.
	Failure() error
	Retry()
	// Unopened returns the documents that could not be opened, by key.
	Unopened() map[string]string
}

func (p *Page) savingFailure() error {
	if app.IsServer {
		return nil
	}
	return cmp.Or(p.services.Storage.Failure(), p.library().Failure())
}

func (p *Page) retrySaving() {
	p.Reload()
	p.services.Storage.Retry()
	p.library().File()
}

// unsavedBar stays for as long as something is not being saved, and meanwhile has the page try again.
type unsavedBar struct {
	app.Compo
	Cause       error
	Retry, Open func()
}

func (b *unsavedBar) Render() app.UI {
	return app.Div().Class("unsaved").Body(
		app.P().Role("alert").Text("Some of this is not being saved: "+b.Cause.Error()+"."),
		&button{Label: "What to do", Do: b.Open},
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

func (p *Page) drawUnsavedHelp() []app.UI {
	failure := p.savingFailure()
	if failure == nil {
		return []app.UI{app.P().Role("status").Text("Everything has been saved."), p.drawDone()}
	}
	retry := func() {
		p.retrySaving()
		p.library().Reconnect()
	}
	return []app.UI{
		app.P().Role("status").Text(sentence(failure) + " You can play on, and the app keeps trying. What has not been saved is lost if the app closes, so save a backup first."),
		app.Div().Class("rows").Body(
			p.action("Save a backup", installIcon, true, p.backUp),
			&button{Label: "Try again", Icon: resumeIcon, Look: "row", Do: retry},
			p.action("Delete games to make room", libraryIcon, true, p.visitLibrary),
			p.action("Restart the app", undoIcon, true, p.services.Installer.ApplyUpdate),
		),
	}
}
