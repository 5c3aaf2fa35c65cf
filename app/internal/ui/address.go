package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// screen is a whole view of the app, spelled as the fragment of its address.
type screen string

const (
	gameScreen    screen = ""
	rulesScreen   screen = "rules"
	exploreScreen screen = "explore"
	claimsScreen  screen = "claims"
)

func screens() []screen { return []screen{gameScreen, rulesScreen, exploreScreen, claimsScreen} }

// watchAddress takes the address over from go-app, which would rebuild the page and cannot read every fragment.
func (p *Page) watchAddress() {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	app.Window().Set("onhashchange", app.FuncOf(func(app.Value, []app.Value) any {
		p.Dispatch(p.followAddress)
		return nil
	}))
}

// followAddress shows the screen that the fragment names. Any other fragment is a link to a game, and is cleared so
// that a reload continues that game.
func (p *Page) followAddress() {
	fragment := strings.TrimPrefix(app.Window().Get("location").Get("hash").String(), "#")
	if slices.Contains(screens(), screen(fragment)) {
		p.show(screen(fragment))
		return
	}
	if err := p.services.Club.Follow(fragment); err != nil {
		p.Notify("That link cannot be opened: " + err.Error() + ".")
	}
	p.returnToGame()
}

// visit goes to a screen, leaving the browser's Back button a way to return.
func (p *Page) visit(to screen) {
	const fromInside = true
	history().Call("pushState", fromInside, "", address()+flag(to != gameScreen, "#"+string(to)))
	p.show(to)
}

// back leaves a screen for the one before it, or for the game if the visit began here.
func (p *Page) back() {
	if history().Get("state").Truthy() {
		history().Call("back")
	} else {
		p.returnToGame()
	}
}

func (p *Page) returnToGame() {
	history().Call("replaceState", nil, "", address())
	p.show(gameScreen)
}

func (p *Page) show(s screen) {
	p.screen, p.sheet = s, noSheet
	p.attendExplorer()
}

// address is the page's own, without a fragment.
func address() string {
	bare, _, _ := strings.Cut(app.Window().Get("location").Get("href").String(), "#")
	return bare
}

func history() app.Value { return app.Window().Get("history") }
