package ui

import (
	"slices"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

// screen is a whole view of the app, spelled as the fragment of its address.
type screen string

const (
	gameScreen     screen = ""
	rulesScreen    screen = "rules"
	exploreScreen  screen = "explore"
	claimsScreen   screen = "claims"
	analysisScreen screen = "analysis"
	libraryScreen  screen = "library"
	learnScreen    screen = "learn"
	puzzlesScreen  screen = "puzzles"
	dailyScreen    screen = "daily"
	tipsScreen     screen = "tips"

	// These two have an address only with a game or a lesson.
	reviewScreen screen = analysis.ReviewField
	lessonScreen screen = "lesson"
)

func screens() []screen {
	return []screen{
		gameScreen, rulesScreen, exploreScreen, claimsScreen, analysisScreen, libraryScreen,
		learnScreen, puzzlesScreen, dailyScreen, tipsScreen,
	}
}

// watchAddress takes the address over from go-app, which would rebuild the page and cannot read every fragment.
func (p *Page) watchAddress() {
	app.Window().Set("onclick", nil)
	app.Window().Set("onpopstate", nil)
	listen("popstate", func(app.Value) { p.Dispatch(p.followHistory) })
}

// followHistory hears of Back, Forward and links. Back from a sheet leaves the screen under it as it is.
func (p *Page) followHistory() {
	if p.trail.popped() {
		p.uncover()
	}
	if !p.trail.returning() && location() != p.addressOf(p.screen) {
		p.followAddress()
	}
}

// followAddress shows the screen that the fragment names. Any other fragment is a link to a game, and is cleared so
// that a reload continues that game.
func (p *Page) followAddress() {
	fragment := strings.TrimPrefix(app.Window().Get("location").Get("hash").String(), "#")
	if slices.Contains(screens(), screen(fragment)) {
		p.show(screen(fragment))
		return
	}
	to, err := p.followLink(fragment)
	p.replace(to)
	if err != nil {
		p.post(notice{message: "That link cannot be opened: " + err.Error() + ".", problem: true, passing: true})
	}
}

// visit goes to a screen, leaving the browser's Back button a way to return.
func (p *Page) visit(to screen) {
	p.trail.push(p.addressOf(to))
	p.show(to)
}

// back leaves a screen for the one before it, or for the game if the visit began here.
func (p *Page) back() {
	p.trail.inTurn(func() {
		if currentEntry() == "" {
			p.replace(gameScreen)
		} else {
			p.trail.goBack()
		}
	})
}

// replace goes to a screen in place of the address that the browser has now.
func (p *Page) replace(to screen) {
	p.trail.replace(p.addressOf(to))
	p.show(to)
}

// addressOf names a screen and what is on it, so that a reload or a link comes back to it.
func (p *Page) addressOf(s screen) string {
	switch {
	case s == exploreScreen && p.explorer != nil:
		return address() + "#" + play.WithCheck(string(s)+"&"+play.LineLink(p.explorer.View().Match.Record))
	case s == reviewScreen:
		return address() + "#" + analysis.ReviewLink(p.review.Game())
	case s == lessonScreen:
		return address() + "#" + play.WithCheck(string(s)+"="+string(p.class.Lesson.ID))
	}
	return address() + only(s != gameScreen, "#"+string(s))
}

func (p *Page) show(s screen) {
	p.withdrawPassing()
	p.offerEditorBack()
	p.screen, p.sheet = s, noSheet
	switch {
	case s == rulesScreen && p.example == nil:
		p.example = learn.NewExample(learn.TwoForOne(), p.services.Coach)
	case s == claimsScreen && p.trial == nil:
		p.openTrial(false)
	}
	p.attendExplorer()
	p.attendAnalysis()
	p.attendLibrary()
	p.attendReview()
	p.attendJournal()
	p.attendTrainer()
}

// address is the page's own, without a fragment.
func address() string {
	bare, _, _ := strings.Cut(location(), "#")
	return bare
}
