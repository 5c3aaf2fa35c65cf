package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// maxNotices keeps a run of bad links from burying the board.
const maxNotices = 3

// Notify shows a message until the player dismisses it.
func (p *Page) Notify(message string) {
	p.dismiss(message)
	p.notices = append(p.notices, message)
	p.notices = p.notices[max(0, len(p.notices)-maxNotices):]
}

func (p *Page) dismiss(message string) {
	p.notices = slices.DeleteFunc(p.notices, func(notice string) bool { return notice == message })
}

func (p *Page) drawNotices() app.UI {
	notices := each(p.notices, func(_ int, message string) app.UI {
		return app.Div().Class("notice problem").Role("alert").Body(
			app.P().Text(message),
			iconButton("Dismiss", closeIcon, func() { p.dismiss(message) }),
		)
	})
	if p.services.Installer.UpdateReady() && !p.updateDeclined {
		notices = append(notices, app.Div().Class("notice").Role("status").Body(
			app.P().Text("A new version is ready."),
			&button{Label: "Reload", Look: "primary", Do: p.services.Installer.ApplyUpdate},
			iconButton("Later", closeIcon, func() { p.updateDeclined = true }),
		))
	}
	return app.Div().Class("notices").Body(append(notices, p.drawDownloadFailure())...)
}
