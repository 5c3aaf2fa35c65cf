//go:build !js

package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"doublecorner/app/internal/route"
	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

const annotated = `[Black "<b>Ann</b>"] [White "Bo"] 1. 11-15 23-19 {<img src=x>} 2. 8-11 *`

func (p *tab) waitCurrentMove(text string) {
	p.t.Helper()
	expect(p, "the current move", textOf(".text [aria-current]"), text)
}

// comment adds to the comment on the move shown.
func (p *tab) comment(text string) {
	p.t.Helper()
	p.press("Comment")
	p.waitElement("textarea:focus")
	p.typeIn("textarea", text)
	p.press("Done")
}

// longGame is a game in which two kings go to and fro, with a multiple of four plies.
func longGame(plies int) string {
	return "[Event \"Long\"]\n[FEN \"B:WK32:BK1\"]\n\n" + strings.Repeat("1-5 32-28 5-1 28-32 ", plies/4) + "*"
}

// branchingGame is a game of legal moves, with variations of up to six plies spread along it.
func branchingGame(variations int) pdn.Game {
	dice := rand.New(rand.NewPCG(3, 0))
	game := pdn.Game{Start: draughts.American.Start(), Line: randomLine(dice, draughts.American.Start(), 50)}
	for added := 0; added < variations; {
		position := game.Start
		for i := range game.Plies {
			ply := &game.Plies[i]
			if line := randomLine(dice, position, 6); line.Plies[0].Move != ply.Move && added < variations {
				ply.Variations = append(ply.Variations, line)
				added++
			}
			position = position.Play(ply.Move)
		}
	}
	return game
}

func randomLine(dice *rand.Rand, position draughts.Position, length int) (line pdn.Line) {
	for moves := position.Moves(); len(moves) > 0 && len(line.Plies) < length; moves = position.Moves() {
		move := moves[dice.IntN(len(moves))]
		line.Plies, position = append(line.Plies, pdn.Ply{Move: move}), position.Play(move)
	}
	return line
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
	expect(page, "the clipboard", "window.copied", page.host.URL+"/#"+route.WithCheck("analyse="+startFEN))
}

func TestTheDateFieldKeepsOnlyADate(t *testing.T) {
	t.Parallel()
	const date = ".sheet-body > div:not(.details) > form input"
	page := open(t, "#pdn="+url.QueryEscape(annotated))
	page.press("Engine", "More", "Players and result")
	page.typeIn(date, "2026 or so")
	page.waitStatus("That date is not kept: write the year first")
	page.key(kb.Enter)
	page.press("Done")
	if text := page.download("*.pdn", "More", "Export PDN"); strings.Contains(text, "2026") {
		t.Errorf("the game is %s", text)
	}

	page.press("More", "Players and result")
	page.typeIn(date, "1947-2-30")
	page.waitStatus("the calendar has no such day")
	page.key(kb.Backspace, kb.Enter)
	if text := page.download("*.pdn", "More", "Export PDN"); !strings.Contains(text, `[Date "1947.02.03"]`) {
		t.Errorf("the game is %s", text)
	}
}

// backupOf is a script for a backup that holds one game.
func backupOf(game string) string {
	return fmt.Sprintf(`JSON.stringify({
		format: "Double Corner backup", version: 2, club: {settings: {game: "checkers", labels: "numbers"}},
		games: [{id: "long", added: 1, record: %q}],
	})`, game)
}

func TestAVeryLongGameFromABackupOpensWholeAPageAtATime(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.dropFile("backup.json", backupOf(longGame(30_000)))
	page.waitGames(1)
	page.tapAt(page.centre(".game-list .row"))
	page.press("Engine", "Later moves", "151. 1-5")
	page.waitCurrentMove("151. 1-5")
	page.press("Previous")
	page.waitCurrentMove("28-32")
	want(t, "a way back from the first page", page.offers("Earlier moves"), false)
	page.press("Last", "Previous")
	page.waitCurrentMove("15000. 5-1")
	want(t, "the moves in the page", eval[int](page, `document.querySelectorAll("[data-word]").length`), 300)
	page.press("Earlier moves")
	page.waitText("14701. 1-5")
}
