package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/play"
)

// Download is the engine's tables on their way to the device.
type Download interface {
	Start()
	Progress() (percent play.Percent, running bool)
	// Err is why the last try failed, until Start or Dismiss.
	Err() error
	Dismiss()
}

func (p *Page) drawDownload() app.UI {
	if app.IsServer {
		return when(false, nil)
	}
	percent, running := p.services.Download.Progress()
	return when(running, app.Label().Class("download").Body(
		app.Text("Engine tables"),
		app.Progress().Max(100).Attr("value", int(percent)),
	))
}

func (p *Page) drawDownloadFailure() app.UI {
	if app.IsServer || p.services.Download.Err() == nil {
		return when(false, nil)
	}
	download := p.services.Download
	cause, _, _ := strings.Cut(download.Err().Error(), "\n")
	return app.Div().Class("notice").Role("status").Body(
		app.P().Text("The engine's tables did not arrive ("+cause+"). You can play on; Hard is weaker without them."),
		&button{Label: "Try again", Look: "primary", Do: download.Start},
		iconButton("Later", closeIcon, download.Dismiss),
	)
}
