package shell

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/notice"
	"doublecorner/app/internal/pwa"
	"doublecorner/app/internal/settings"
	"doublecorner/app/internal/text"
)

func (s *Shell) drawNotices() app.UI {
	if s.env.Prerendering {
		return app.Div().Class("notices")
	}
	return app.Div().Class("notices").Body(append(s.env.Notices.Draw(),
		app.If(s.env.Installer.UpdateReady() && !s.updateDeclined, s.drawUpdateOffer),
		app.If(s.env.Download.Err() != nil, s.drawDownloadFailure),
		app.If(s.wantsInstallAdvice(), s.drawInstallAdvice),
	)...)
}

func (s *Shell) drawUpdateOffer() app.UI {
	return notice.Offer(text.Of("A new version is ready."), text.Of("Reload"), s.env.Installer.Restart, func() { s.updateDeclined = true })
}

func (s *Shell) drawDownloadFailure() app.UI {
	download := s.env.Download
	message := text.Of("The engine's tables did not arrive ({cause}). You can play on; Hard is weaker without them.", text.Cause(download.Err()))
	return notice.Offer(message, text.Of("Try again"), download.Start, download.Dismiss)
}

// wantsInstallAdvice is true once, after a first game in Safari on an iPhone, when there is something to lose.
func (s *Shell) wantsInstallAdvice() bool {
	return !s.env.Settings.Get().InstallAdvised && s.env.Installer.NeedsManualInstall() && s.env.Sessions.Current().Game.Over()
}

func (s *Shell) drawInstallAdvice() app.UI {
	advised := func() { s.env.Settings.Change(func(own *settings.Settings) { own.InstallAdvised = true }) }
	showHow := func() {
		advised()
		s.env.Sheets.Open(pwa.InstallSteps())
	}
	return notice.Offer(text.Of("Installing the app protects your games, which Safari may erase after a week unused."), text.Of("Show how"), showHow, advised)
}
