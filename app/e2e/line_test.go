//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"doublecorner/engine/line/puzzles"
	"doublecorner/engine/rules"
)

func (p *tab) waitLine(picture string) {
	p.t.Helper()
	expect(p, "the line", query(liveBoard)+".dataset.line", picture)
}

// playLine is play for the line.
func (p *tab) playLine(moves ...string) {
	p.t.Helper()
	for _, move := range moves {
		p.waitState(stateMove)
		before := eval[string](p, query(liveBoard)+".dataset.line")
		p.tapNamed(strings.Split(strings.ReplaceAll(move, "x", "-"), "-")...)
		p.waitElement(fmt.Sprintf(`%s:not([data-line=%q])`, liveBoard, before))
	}
}

// typeLine replaces what the open setup sheet has in its field.
func (p *tab) typeLine(text string) {
	p.t.Helper()
	p.tapAt(p.centre("dialog input[type=text]"))
	p.run("document.activeElement.select()")
	do(p, chromedp.KeyEvent(text))
}

func TestLineGameAgainstTheComputerOffline(t *testing.T) {
	t.Parallel()
	page := open(t, "#line=2-1-2&vs=hard")
	page.waitOffline()
	page.stopServer()
	page.reload()

	page.press("Hint")
	page.waitMarked(hinted, 2, 3)
	page.tap(2)
	page.waitMarked(lit, 3)
	page.tap(3)
	page.waitLine("DP__P")
	page.waitMarked(outlined, 1)
	page.press("Undo")
	page.waitLine("DD_PP")

	page.drag(2, 3)
	page.waitLine("DP__P")
	page.tap(1, 3)
	page.waitLine("__DP_")
	page.tap(3, 5)
	page.waitStatus("You win! Pennies have no coins left.")
	page.waitReading("Score vs Hard", "Won 1 Lost 0")
	expect(page, "the stack", `[...document.querySelectorAll(".stack li")].map((row) => row.ariaLabel.slice(-5)).join(" ")`,
		"DD_PP D_DPP DP__P __D_P __DP_")

	page.press("New game")
	page.waitLine("D_DPP")
	page.waitMarked(outlined, 4)
}

func TestEachGameKeepsItsOwnGameInProgress(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.play("11-15")
	checkers := page.fen()
	page.navigate("/#line=D___P&vs=friend")
	page.waitLine("D___P")
	page.tap(1, 2)
	page.waitLine("_D__P")

	page.press("Checkers")
	page.waitFEN(checkers)
	page.reload()
	page.press("1-D")
	page.waitLine("_D__P")
	page.waitStatus("Pennies to move")
}

func TestOptionalJumpsMayStopOrStep(t *testing.T) {
	t.Parallel()
	page := open(t, "#line=DP_P_D_P&vs=friend")
	page.waitMarked(outlined, 1)
	page.press("2 Players", "Optional", "Close")
	page.waitMarked(outlined)
	page.tap(1, 3)
	page.press("Stop here")
	page.waitLine("__DP_D_P")
	page.tap(8, 7)
	page.waitLine("__DP_DP_")
}

func TestBlockedSideLoses(t *testing.T) {
	t.Parallel()
	page := open(t, "#line=DPP&vs=friend")
	page.waitStatus("Pennies win! Dimes are blocked")
}

func TestSetupSheetReadsEveryNotationAndNamesFaults(t *testing.T) {
	t.Parallel()
	page := open(t, "#line=1-1-1&vs=friend")
	page.press("Setup: 1-1-1")
	for text, cause := range map[string]string{"DX_P": "X", "1,2;2,5": "2", "DD__": "penn", "30-1-30": "48"} {
		page.typeLine(text)
		page.waitFor(fmt.Sprintf(`%s?.innerText.includes(%q)`, query("dialog .problem"), cause))
	}
	for text, picture := range map[string]string{"d d . p": "DD_P", "3-2-1": "DDD__P", "1,3;6": "D_D__P"} {
		page.typeLine(text)
		page.waitText(picture)
	}
	page.press("3-1-3", "Longer", "Square 8, empty", "Square 8, dime", "Start")
	page.waitLine("DDD_PPPP")
}

func TestNegotiatedLineIsPlacedThenPlayed(t *testing.T) {
	t.Parallel()
	page := open(t, "#negotiate=3&vs=friend")
	page.waitMarked(lit, 1, 2, 3)
	page.tap(2)
	page.waitLine("_D_")
	page.waitMarked(lit, 1)
	page.waitElement(squareSelector(3) + ".forbidden")
	page.tap(3)
	page.waitStatus("directly left of a penny")

	page.navigate("/#negotiate=2&vs=friend")
	page.waitLine("__")
	page.tap(1)
	page.waitStatus("Pennies have no square to place on, and pass.")
}

func TestHardWinsTheNegotiatedLineWhenItPlacesFirst(t *testing.T) {
	t.Parallel()
	page := open(t, "#negotiate=7&vs=hard")
	page.press("New game")
	page.waitElement(`[data-line*="D"]`)
	for page.waitTurn() {
		// A lit square if there is one, and otherwise a coin that can move.
		square := eval[rules.Square](page, `+(`+query("[data-target]")+` ?? `+query(".square.movable")+`)?.dataset.square || 0`)
		if square != 0 { // The last tap may only now have ended the turn.
			page.tap(square)
		}
	}
	page.waitStatus("The computer wins")
}

func TestLongestLineFitsASmallPhoneAndHardOwnsUpToEstimating(t *testing.T) {
	t.Parallel()
	page := newTab(t, newHost(t))
	page.resize(320, 568)
	page.visit("/#line=23-2-23&vs=hard")
	expect(page, "whether every square is on screen and big enough", `[...document.querySelectorAll("[data-square]")]
		.map((square) => square.getBoundingClientRect())
		.filter((box) => box.width >= 30 && box.left >= 0 && box.right <= innerWidth && box.bottom <= innerHeight).length`, 48)
	page.waitFor("document.documentElement.scrollHeight <= innerHeight")
	page.tap(23, 24)
	page.waitStatus("Hard is estimating")
	page.waitFor(fmt.Sprintf("%s.dataset.line.startsWith(%q)", query(liveBoard), strings.Repeat("D", 22)+"_DP"))
}

func TestANewcomerClimbsTheLadderAndReviewsALoss(t *testing.T) {
	t.Parallel()
	page := open(t, "#game=line")
	page.waitText("Take all the pennies")
	page.waitText("You play Dimes · Jumps are compulsory")
	page.playLine("2-3", "1x3", "3x5")
	page.press("Rematch")
	page.playLine("2-3", "1x3", "3x5")
	page.press("Next: 3-1-3")
	page.waitLine("DD_DPPP")
	page.waitText("You play Pennies")
	page.reload()
	page.waitText("Won vs Easy")

	page.navigate("/#line=D_D_P&vs=hard")
	page.waitLine("D_D_P")
	page.playLine("3-4", "1-2")
	page.press("Review")
	page.waitText("Your 3-4 threw the win away")
	page.reloadUntil(func() { page.waitText("1-2, marked in blue, held it.") })
	page.press("Play from here")
	page.waitLine("D_D_P")
	page.waitState(stateMove)

	page.press("1-D puzzles")
	page.waitStatus("Just one move wins")
	for moves := range slices.Chunk(puzzles.All()[0].Solution, 2) {
		page.playLine(moves[0])
	}
	page.waitStatus("Solved!")
	page.reload()
	page.waitLine(puzzles.All()[1].Start)
}

func TestSetupKeepsItsButtonsStillAndALongLineFacesItself(t *testing.T) {
	t.Parallel()
	page := open(t, "#line=4-1-4&vs=friend")
	page.resize(375, 667)
	page.press("Setup: 4-1-4")
	at := page.where("Longer")
	for squares := 10; squares <= 15; squares++ {
		page.tapAt(at)
		page.waitText(fmt.Sprintf("%d squares", squares))
	}
	page.waitText("DDDD_PPPP______")
	page.press("7-1-7", "Start")
	page.resize(320, 568)
	page.waitLine("DDDDDDD_PPPPPPP")
	want(t, "the height of the front penny", page.centre(squareSelector(9)).Y, page.centre(squareSelector(7)).Y)
	expect(page, "the size of a number", `getComputedStyle(`+query(squareSelector(9))+`, "::after").fontSize`, "11px")
}

func TestASetupTappedAsTheLineIsLeftLeavesCheckersAlone(t *testing.T) {
	t.Parallel()
	page := open(t, "#game=line")
	page.waitLine("DD_PP")
	for range 5 { // The second click counts only if the page has not been drawn since the first.
		page.run(`{ const setup = document.querySelector(".ladder button"); document.querySelector("[data-action=checkers]").click(); setup.click() }`)
		page.waitFEN(startFEN)
		page.press("1-D")
		page.waitLine("DD_PP")
	}
	page.reload()
	want(t, "the alerts", page.text("[role=alert]"), "")
}
