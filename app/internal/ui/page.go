// Package ui draws the app with go-app. Its components draw a state and report taps: they know no rule, start no
// search and touch no storage.
//
// go-app matches children by position and keeps the first handler that an element was given. So what a tap does is
// always an exported field of a component, which go-app does replace, and never a closure on an element.
package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/analysis"
	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/library"
	"doublecorner/app/internal/play"
	"doublecorner/app/internal/review"
	"doublecorner/app/internal/study"
)

// Services are the controllers behind the page.
type Services struct {
	Club    *play.Club
	Library *library.Library
	Journal *learn.Journal
	Coach   review.Coach
	Solver  study.Solver
	// OpenAnalysis is called when the analysis board is first wanted.
	OpenAnalysis func() *analysis.Board
	Storage      Storage
	Download     Download
	Installer    Installer
}

// Page is the root component. Any event anywhere draws it afresh from the controllers.
type Page struct {
	app.Compo
	services Services
	inbox    chan func()
	// started is set once the first screen is in the browser.
	started bool

	screen screen
	sheet  sheetName
	// unopened is set if there was saved data to export when the settings were opened.
	unopened bool
	trail    trail
	speaker  speaker
	notices  []notice
	// updateDeclined hides the offer of a new version until the next visit.
	updateDeclined bool
	example        *learn.Example
	trial          *learn.Trial
	draft          *play.Draft
	explorer       *study.Explorer
	analysisBoard  *analysis.Board
	editor         *analysis.Editor
	review         *review.Review
	class          *learn.Class
	trainer        *learn.Trainer
	// explored is the address that was last given to the explorer.
	explored string
	// card is the game whose menu is open, and pasted the text in the import sheet.
	card   archive.Card
	pasted string
	// lookingUp is set while the analysis board shows the library in place of the moves.
	lookingUp bool
}

// inboxSize is more events than can pile up before the page is mounted.
const inboxSize = 256

// NewPage returns a page that can take events and notices at once, and shows them when it runs.
func NewPage() *Page { return &Page{inbox: make(chan func(), inboxSize)} }

// Prerendered is the page as it looks while the bundle loads: a first game, not yet taking taps.
func Prerendered() app.Composer {
	unsaved := func(game.Kind) play.Saver[play.State] { return play.Unsaved[play.State]{} }
	club := play.OpenClub(nil, play.Unsaved[play.Settings]{}, unsaved)
	return &Page{services: Services{Club: club, Installer: noInstaller{}}}
}

// Run shows the page in the browser, and never returns.
func (p *Page) Run(services Services) {
	p.services = services
	// This comes first because go-app cannot start on an address with a malformed link in it.
	p.followAddress()
	app.Route(app.Window().URL().Path, func() app.Composer { return p })
	app.RunWhenOnBrowser()
}

// Dispatch runs a function between taps, then draws the page again. Any goroutine may call it.
func (p *Page) Dispatch(do func()) { p.inbox <- do }

// Reload catches up with what another tab has saved.
func (p *Page) Reload() {
	p.services.Club.Reload()
	p.library().Revisit()
	p.attendLibrary()
	p.services.Journal.Read()
	if p.analysisBoard != nil {
		p.analysisBoard.Reload()
	}
}

// OnMount starts taking events from outside the component tree.
func (p *Page) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	p.started = true
	p.watchAddress()
	p.watchKeys(ctx)
	guardDoubleTaps()
	p.watchImports()
	p.library().OnChange(p.refreshAnalysis)
	listen("visibilitychange", func(app.Value) { p.Dispatch(p.library().File) })
	listen("visibilitychange", func(app.Value) { p.Dispatch(p.attendAnalysis) })
	listen("online", func(app.Value) { p.Dispatch(p.services.Download.Start) })
	// The worker starts once the board has been painted, so as not to hold it up.
	const painted = 60 * time.Millisecond
	time.AfterFunc(painted, func() { p.Dispatch(p.services.Download.Start) })
	p.services.Installer.Watch(func() { p.Dispatch(func() {}) })
	go func() {
		for do := range p.inbox {
			ctx.Dispatch(func(app.Context) { do() })
		}
	}()
}

// Render draws the screen, any sheet over it, and the notices.
func (p *Page) Render() app.UI {
	if p.started {
		p.readdress()
		p.coverTrail()
	}
	return app.Div().Class("page").Body(
		&keyed{Key: string(p.screen) + "/" + string(p.settings().Game), Draw: p.drawScreen, Focus: only(p.started, p.entrance())},
		p.drawNotices(),
		app.Div().Body(when(p.savingFailure() != nil, &unsavedBar{Cause: p.savingFailure(), Retry: p.retrySaving, Open: p.opener(unsavedSheet)})),
		p.drawSheet(),
	)
}

// entrance selects what takes the focus on a new screen: its title, or the tab that names the game.
func (p *Page) entrance() string {
	if p.screen == gameScreen {
		return ".tabs [aria-current]"
	}
	return "h1"
}

func (p *Page) drawScreen() app.UI {
	switch p.screen {
	case rulesScreen:
		return p.drawRules()
	case exploreScreen:
		return p.drawExplore()
	case claimsScreen:
		return p.drawClaims()
	case analysisScreen:
		return p.drawAnalysis()
	case libraryScreen:
		return p.drawLibrary()
	case reviewScreen:
		return p.drawReview()
	case learnScreen:
		return p.drawLearn()
	case lessonScreen:
		return p.drawLesson()
	case puzzlesScreen, dailyScreen:
		return p.drawPuzzles()
	case tipsScreen:
		return p.drawTips()
	case gameScreen:
	}
	return p.drawGame()
}

func (p *Page) table() *play.Table { return p.services.Club.Table() }

func (p *Page) settings() play.Settings { return p.services.Club.Settings() }
