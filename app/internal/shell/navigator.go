package shell

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/route"
	"doublecorner/app/internal/screen"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

// navigator takes each screen through its life cycle.
type navigator struct {
	env     *screen.Env
	made    map[route.Screen]screen.Screen
	name    route.Screen
	current screen.Screen
	history history
	// written is the address that the history was last given.
	written string
	places  places
	// scroll is set until the screen has been scrolled to where it should start.
	scroll *scrollTarget
}

// Go shows a route. If that is another place, Back returns to this one.
func (n *navigator) Go(to route.Route) {
	left := n.place()
	n.report(n.show(to))
	if now := n.bookmark(); now.Screen() != left.route.Screen() || now.Fragment() != left.route.Fragment() {
		n.places.note(left)
		n.written, n.scroll = n.url(), newScrollTarget(0)
		n.history.push(n.written)
	}
}

// Replace shows a route in place of this screen.
func (n *navigator) Replace(to route.Route) {
	n.report(n.show(to))
	n.syncHistory()
}

// Back returns to the screen before, or to the game if the visit began here.
func (n *navigator) Back() {
	n.history.whenIdle(func() {
		if n.history.tab.entry().kind == firstEntry {
			n.Replace(route.Play)
		} else {
			n.history.goBack()
		}
	})
}

func (n *navigator) show(to route.Route) error {
	n.env.Notices.DismissPassing()
	n.env.Sheets.Interrupt()
	if n.current != nil {
		n.current.Leave()
	}
	n.name, n.current = to.Screen(), n.screenNamed(to.Screen())
	return n.current.Enter(to)
}

func (n *navigator) screenNamed(name route.Screen) screen.Screen {
	if n.made[name] == nil {
		n.made[name] = screens[name](n.env)
	}
	return n.made[name]
}

func (n *navigator) report(err error) {
	if err != nil {
		n.env.Notices.PassingProblem(text.Of("That link cannot be opened: {cause}.", text.Cause(err)))
	}
}

// address names the screen and what is on it, so that a reload or a link comes back to it.
func (n *navigator) address() route.Route {
	if own := n.current.Address(); own != nil {
		return own
	}
	return n.name
}

func (n *navigator) bookmark() route.Route {
	if own := n.current.Bookmark(); own != nil {
		return own
	}
	return n.address()
}

func (n *navigator) place() place { return place{n.history.here, n.bookmark(), widget.ScreenScroll()} }

func (n *navigator) url() string { return browser.Address(n.address().Fragment()) }

// listenToHistory takes the address over from go-app, which would rebuild the page and cannot read every fragment.
func (n *navigator) listenToHistory() {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	browser.Listen("popstate", func(app.Value) { n.env.Dispatch(n.followHistory) })
}

// followHistory hears of Back, Forward and links. Back from a sheet leaves the screen under it as it is.
func (n *navigator) followHistory() {
	byPlayer := n.history.moved()
	switch arrived := n.history.tab.entry(); {
	case n.history.goingBack():
	case arrived.place != n.history.here:
		n.places.note(n.place())
		n.arrive(screenEntry)
	case !byPlayer:
	case n.env.Sheets.IsOpen():
		n.env.Sheets.Back()
	case n.current.InnerBack() != nil:
		n.current.InnerBack()()
	}
}

// arrive shows the tab's entry: as it was left, or else by its address. A link that starts a game is then cleared, since
// the game screen's address is bare, and so a reload continues that game.
func (n *navigator) arrive(kind entryKind) {
	n.history.adopt(kind)
	to, known := n.places.find(n.history.here)
	var err error
	if !known {
		to.route, err = parseAddress(n.history.tab.address())
	}
	n.report(cmp.Or(err, n.show(to.route)))
	n.written, n.scroll = n.url(), newScrollTarget(to.scroll)
	if n.written != n.history.tab.address() {
		n.history.replace(n.written)
	}
}

// parseAddress leads to the game if the address is faulty.
func parseAddress(address string) (route.Route, error) {
	_, fragment, _ := strings.Cut(address, "#")
	to, err := route.Parse(fragment, isScreen)
	if err != nil {
		return route.Play, err
	}
	return to, nil
}

// drawn follows each drawing of the page.
func (n *navigator) drawn() {
	n.syncHistory()
	if n.scroll != nil && n.scroll.try() {
		n.scroll = nil
	}
}

// syncHistory keeps the screen's address current. It must not come between show and the push that follows it, or the
// new screen would take the place of the old.
func (n *navigator) syncHistory() {
	if url := n.url(); url != n.written && !n.history.linkIsWaiting() {
		n.written = url
		n.history.replace(url)
	}
	n.syncOverlay()
}

// syncOverlay gives Back something to close first, if there is anything.
func (n *navigator) syncOverlay() {
	n.history.setOverlay(n.env.Sheets.IsOpen() || n.current.InnerBack() != nil)
}
