package ui

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// sheetName says which sheet lies over the screen.
type sheetName uint8

const (
	noSheet sheetName = iota
	opponentsSheet
	moreSheet
	settingsSheet
	resetSheet
	installSheet
	setupSheet
	courseSheet
	analysisSheet
	playOnSheet
	commentSheet
	detailsSheet
	editorSheet
	discardSheet
	librarySheet
	deleteSheet
	purgeSheet
	unsavedSheet
	cardSheet
	importSheet
	filterSheet
)

func (p *Page) opener(name sheetName) func() { return func() { p.sheet = name } }

func (p *Page) closeSheet() { p.closing(func() {})() }

// dismissSheet answers Close, the backdrop, Escape and Back, none of which may throw work away unasked.
func (p *Page) dismissSheet() {
	switch {
	case p.sheet == editorSheet && p.editor.Changed():
		p.sheet = discardSheet
	case p.sheet == discardSheet:
		p.sheet = editorSheet
	default:
		p.sheet = noSheet
	}
}

// closing makes an action close its sheet.
func (p *Page) closing(do func()) func() {
	return func() {
		p.sheet = noSheet
		do()
		p.coverTrail()
	}
}

// coverTrail gives Back something to close before it leaves the screen, if there is anything.
func (p *Page) coverTrail() {
	p.trail.cover(p.sheet != noSheet || p.table().DrawOffered() || p.screen == reviewScreen && p.review.Focused())
}

func (p *Page) uncover() {
	p.dismissSheet()
	p.table().AnswerDraw(false)
	if p.review != nil {
		p.review.Unfocus()
	}
}

// action is a row of a menu.
func (p *Page) action(label string, icon icon, enabled bool, do func()) app.UI {
	return &button{Label: label, Icon: icon, Look: "row", Disabled: !enabled, Do: p.closing(do)}
}

func (p *Page) drawSheet() app.UI {
	over := func(title string, draw func() []app.UI) app.UI {
		return &sheet{Title: title, Draw: draw, Close: func() {
			p.dismissSheet()
			p.coverTrail()
		}}
	}
	switch p.sheet {
	case opponentsSheet:
		return over("Opponent", p.drawOpponents)
	case moreSheet:
		return over("More", p.drawMore)
	case settingsSheet:
		return over("Settings", p.drawSettings)
	case resetSheet:
		return over("Reset the scores?", p.drawReset)
	case installSheet:
		return over("Install Double Corner", drawInstallSteps)
	case setupSheet:
		return over("Set up a line", p.drawSetup)
	case courseSheet:
		return over("The game so far", p.drawCourse)
	case analysisSheet:
		return over("Analysis", p.drawAnalysisMenu)
	case playOnSheet:
		return over("Play on against", p.drawPlayOn)
	case commentSheet:
		return over("Comment", p.drawComment)
	case detailsSheet:
		return over("Players and result", p.drawDetails)
	case editorSheet:
		return over("Set up a position", p.drawEditor)
	case discardSheet:
		return over("Discard this position?", p.drawDiscard)
	case librarySheet:
		return over("Library", p.drawLibraryMenu)
	case deleteSheet:
		return over("Delete "+countGames(p.library().Listing().Value.Found)+"?", p.drawDeletion)
	case purgeSheet:
		return over("Remove "+countGames(p.library().Listing().Value.Deleted)+" for good?", p.drawPurge)
	case unsavedSheet:
		return over("Saving", p.drawUnsavedHelp)
	case cardSheet:
		return over("Library game", p.drawCardMenu)
	case importSheet:
		return over("Import games", p.drawImport)
	case filterSheet:
		return over("Choose puzzles", p.drawFilter)
	case noSheet:
	}
	return p.drawOffer()
}

// sheet is a modal dialog. The browser keeps the focus inside it, and closes it on Escape or a phone's Back.
type sheet struct {
	app.Compo
	Title string
	Draw  func() []app.UI
	Close func()

	opener app.Value
}

func (s *sheet) CompoID() string { return s.Title }

func (s *sheet) OnMount(app.Context) {
	s.opener = document().Get("activeElement")
	s.JSValue().Call("showModal")
}

// OnDismount gives the focus back, which the browser does only for a dialog that is still in the page.
func (s *sheet) OnDismount() {
	if s.opener != nil {
		s.opener.Call("focus")
	}
}

func (s *sheet) Render() app.UI {
	return app.Dialog().Class("sheet").Aria("label", s.Title).On("close", s.closed).OnClick(s.click).Body(
		app.Header().Body(app.H2().Text(s.Title), iconButton("Close", closeIcon, s.Close)),
		app.Div().Class("sheet-body").Body(s.Draw()...),
	)
}

func (s *sheet) closed(app.Context, app.Event) { s.Close() }

// click closes the sheet on a tap outside it, which arrives at the dialog itself.
func (s *sheet) click(_ app.Context, e app.Event) {
	if e.Get("target").Equal(s.JSValue()) {
		s.Close()
	}
}
