// The least that a go-app program can be, to time the app's start against.
package main

import "github.com/maxence-charriere/go-app/v10/pkg/app"

type page struct{ app.Compo }

func (*page) Render() app.UI { return app.Div().DataSet("fen", "none").DataSet("state", "move") }

func main() {
	app.Route("/", func() app.Composer { return &page{} })
	app.RunWhenOnBrowser()
}
