//go:build !js

package e2e

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const annotated = `[Black "<b>Ann</b>"] [White "Bo"] 1. 11-15 23-19 {<img src=x>} 2. 8-11 *`

func (p *tab) waitCurrentMove(text string) {
	p.t.Helper()
	expect(p, "the current move", textOf(".text [aria-current]"), text)
}

func TestAnalysisStepsBranchesAndSurvivesAReload(t *testing.T) {
	t.Parallel()
	page := open(t, "#pdn="+url.QueryEscape(annotated))
	page.waitText("<b>Ann</b> – Bo")
	page.waitText("<img src=x>")
	page.press("Engine", "Last")
	page.waitCurrentMove("2. 8-11")
	do(page, chromedp.KeyEvent(kb.ArrowLeft))
	page.waitCurrentMove("23-19")
	page.press("1. 11-15")
	page.play("22-18")
	page.press("Comment", "!?")
	page.tapAt(page.centre("textarea"))
	do(page, chromedp.KeyEvent("Single Corner"))
	page.press("Done")
	page.waitCurrentMove("1… 22-18!?")

	shown := page.fen()
	page.reload()
	page.waitFEN(shown)
	page.waitText("Single Corner")
	page.press("More", "Delete from this move")
	page.waitCurrentMove("1. 11-15")
	page.press("Undo")
	page.waitText("Single Corner")
}

func TestAnalysisShowsTheEngineAndStopsItWhenHidden(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.waitOffline()
	page.play("11-15")
	page.press("More", "Analyse this game")
	expect(page, "the number of lines", `document.querySelectorAll(".engine li").length`, 3)
	page.waitElement(".arrows")
	page.waitText("thinking…")
	page.run(`Object.defineProperty(document, "hidden", {value: true, configurable: true});
		document.dispatchEvent(new Event("visibilitychange", {bubbles: true}))`)
	page.waitFor(`!document.body.innerText.includes("thinking…")`)

	page.run("delete document.hidden")
	page.navigate("/#analyse=B:WK1:BK19,K20")
	page.waitText("Exact, from the endgame tables")
	page.waitElement(named("Evaluation: Black wins"))
}

func TestPositionIsSetUpAndPlayedOn(t *testing.T) {
	t.Parallel()
	page := open(t, "#analysis")
	page.press("Engine", "More", "Set up a position", "Clear", "Square 30, empty")
	page.waitStatus("where he would be crowned")
	page.press("Black king", "Square 30, Black man", "Red man", "Square 21, empty", "Red", "Analyse")
	page.waitFEN("W:W21:BK30")
	page.press("More", "Play on from here", "Medium")
	page.waitControl("vs Medium")
	page.waitFEN("W:W21:BK30")
}

func TestSharedLinkOpensTheGameOnAnotherPhone(t *testing.T) {
	t.Parallel()
	page := open(t, "#pdn="+url.QueryEscape(annotated))
	page.run(`navigator.share = async ({url}) => { window.shared = url };
		navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	page.press("Engine", "More", "Copy FEN")
	expect(page, "the clipboard", "window.copied", startFEN)
	page.waitStatus("The FEN was copied.")
	page.press("Dismiss", "More", "Share the game")
	page.waitFor("window.shared")

	other := newTab(t, page.host)
	other.visit(strings.TrimPrefix(eval[string](page, "window.shared"), page.host.URL))
	other.waitText("<img src=x>")

	page.run("navigator.share = undefined")
	page.press("More", "Share this position")
	expect(page, "the clipboard", "window.copied", page.host.URL+"/#analyse="+startFEN)
}
