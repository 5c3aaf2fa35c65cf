package ui

import (
	"slices"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

const (
	// maxNotices keeps a run of problems from burying the board.
	maxNotices = 3
	// newsTime is how long a notice stays that asks nothing of the player.
	newsTime = 4 * time.Second
)

type notice struct {
	message string
	problem bool
	// passing is set if the notice goes with the next screen or link.
	passing bool
	// action names a button that closes the notice and calls do.
	action string
	do     func()
}

// Notify shows a problem until the player dismisses it.
func (p *Page) Notify(message string) { p.post(notice{message: message, problem: true}) }

// Tell shows good news for a moment.
func (p *Page) Tell(message string) {
	p.post(notice{message: message})
	time.AfterFunc(newsTime, func() { p.Dispatch(func() { p.dismiss(message) }) })
}

func (p *Page) offerUndo(message string, undo func()) {
	p.post(notice{message: message, passing: true, action: "Undo", do: undo})
}

func (p *Page) withdrawPassing() {
	p.notices = slices.DeleteFunc(p.notices, func(n notice) bool { return n.passing })
}

func (p *Page) post(n notice) {
	p.dismiss(n.message)
	p.notices = append(p.notices, n)
	p.notices = p.notices[max(0, len(p.notices)-maxNotices):]
}

func (p *Page) dismiss(message string) {
	p.notices = slices.DeleteFunc(p.notices, func(n notice) bool { return n.message == message })
}

func (p *Page) drawNotices() app.UI {
	notices := each(p.notices, p.drawNotice)
	if p.services.Installer.UpdateReady() && !p.updateDeclined {
		notices = append(notices, app.Div().Class("notice").Role("status").Body(
			app.P().Text("A new version is ready."),
			&button{Label: "Reload", Look: "primary", Do: p.services.Installer.ApplyUpdate},
			iconButton("Later", closeIcon, func() { p.updateDeclined = true }),
		))
	}
	return app.Div().Class("notices").Body(append(notices, p.drawDownloadFailure(), p.drawInstallAdvice())...)
}

func (p *Page) drawNotice(_ int, n notice) app.UI {
	role := "status"
	if n.problem {
		role = "alert"
	}
	return app.Div().Class("notice", only(n.problem, "problem")).Role("%s", role).Body(
		app.P().Text(n.message),
		when(n.do != nil, &button{Label: n.action, Look: "primary", Do: func() {
			p.dismiss(n.message)
			n.do()
		}}),
		iconButton("Dismiss", closeIcon, func() { p.dismiss(n.message) }),
	)
}
