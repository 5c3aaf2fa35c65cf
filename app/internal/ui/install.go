package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/play"
)

// Installer installs the app on the device, and updates it.
type Installer interface {
	// Watch calls changed whenever CanInstall or UpdateReady may have changed.
	Watch(changed func())
	CanInstall() bool
	// NeedsManualInstall reports that there is no prompt to show, only steps to follow.
	NeedsManualInstall() bool
	InstalledOnIOS() bool
	Install()
	UpdateReady() bool
	ApplyUpdate()
}

// noInstaller stands where there is no browser to ask.
type noInstaller struct{}

func (noInstaller) Watch(func())             {}
func (noInstaller) CanInstall() bool         { return false }
func (noInstaller) NeedsManualInstall() bool { return false }
func (noInstaller) InstalledOnIOS() bool     { return false }
func (noInstaller) Install()                 {}
func (noInstaller) UpdateReady() bool        { return false }
func (noInstaller) ApplyUpdate()             {}

func (p *Page) drawInstall() app.UI {
	installer := p.services.Installer
	install := &button{Label: "Install", Icon: installIcon, Look: "install", Do: installer.Install}
	if installer.NeedsManualInstall() {
		install.Do = p.opener(installSheet)
	}
	// The wrapper holds the place, so that the buttons after it keep their elements and their focus.
	return app.Span().Body(when(installer.CanInstall() || installer.NeedsManualInstall(), install))
}

// drawInstallAdvice speaks up once, after a first game in Safari on an iPhone, when there is something to lose.
func (p *Page) drawInstallAdvice() app.UI {
	if p.settings().InstallAdvised || !p.services.Installer.NeedsManualInstall() || !p.table().View().Ending.Over() {
		return when(false, nil)
	}
	heard := func() { p.services.Club.Adjust(func(s *play.Settings) { s.InstallAdvised = true }) }
	return app.Div().Class("notice").Role("status").Body(
		app.P().Text("Installing the app protects your games, which Safari may erase after a week unused."),
		&button{Label: "Show how", Look: "primary", Do: func() {
			heard()
			p.sheet = installSheet
		}},
		iconButton("Later", closeIcon, heard),
	)
}

func drawInstallSteps() []app.UI {
	return []app.UI{
		app.Ol().Class("steps").Body(
			app.Li().Text("Tap Share: the square with an arrow. In Safari from iOS 26, tap the ••• button first to find it."),
			app.Li().Text("Choose Add to Home Screen. You may have to scroll down, or tap View More."),
			app.Li().Text("Leave Open as Web App on, if it is shown, and tap Add."),
		),
		app.P().Class("note").Text("Installed, it plays offline and protects your games: " +
			"Safari may erase the data of a site that you have not opened for a week. " +
			"The installed app starts empty: a backup from the library carries your games over."),
	}
}
