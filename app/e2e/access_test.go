//go:build !js

package e2e

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// spoken is what a screen reader says of the focus.
const spoken = `document.activeElement.ariaLabel ?? document.activeElement.textContent`

func (p *tab) key(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		do(p, chromedp.KeyEvent(key))
	}
}

// choose tabs on to the control whose name starts so, and presses Enter.
func (p *tab) choose(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.until("Tab to reach "+name, func() bool {
			p.key(kb.Tab)
			return eval[bool](p, fmt.Sprintf(`document.activeElement.matches("button") && (%s).startsWith(%q)`, spoken, name))
		})
		p.key(kb.Enter)
	}
}

func (p *tab) waitAnnounced(text string) {
	p.t.Helper()
	expect(p, "the announcement", query(liveBoard+" [aria-live]")+".textContent", text)
}

func TestCheckersIsPlayedToTheEndByKeyboardAndByEar(t *testing.T) {
	t.Parallel()
	p := openGame(t, "W:W17,22,25:B9,11", "hard")
	p.choose("Hint")
	p.waitText("Hint: from 17 to 14.")
	p.choose("17, Red man", "14, empty, landing square", "Undo")
	p.waitElement(".square:focus")
	p.choose("17, Red man", "14, empty, landing square")
	p.waitAnnounced("Black jumped from 9 to 18, taking 1 piece.")
	p.waitStatus("a jump is compulsory")
	expect(p, "the focus", spoken, "14, empty")
	p.choose("22, Red man, must jump", "15, empty, landing square", "8, empty, landing square")
	p.waitAnnounced("Red jumped from 22 to 15 to 8, taking 2 pieces.")
	p.waitStatus("You win!")

	p.choose("More")
	p.waitElement("dialog :focus")
	p.key(kb.Escape)
	expect(p, "the focus after a sheet", spoken, "More")
	p.choose("Review")
	expect(p, "the focus on a new screen", spoken, "Review: Hard – You")
}

func TestArrowKeysCrossTheBoard(t *testing.T) {
	t.Parallel()
	p := openGame(t, "B:W21:B26", "friend")
	p.choose("26, Black man")
	for _, step := range [][2]string{
		{kb.ArrowDown, "22"}, {kb.ArrowDown, "18"}, {kb.ArrowRight, "17"}, {kb.ArrowRight, "17"}, {kb.ArrowLeft, "18"},
		{kb.ArrowUp, "22"}, {kb.ArrowUp, "26"}, {kb.ArrowUp, "30"}, {kb.ArrowUp, "30"},
	} {
		p.key(step[0])
		expect(p, "the square in focus", "document.activeElement.dataset.square", step[1])
	}
	p.key(" ")
	p.waitAnnounced("Black moved from 26 to 30, and was crowned.")
}

func TestTheLineIsSetUpAndPlayedByKeyboardAndByEar(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.choose("1-D", "Setup", "2-1-2", "Start")
	p.waitLine("DD_PP")
	p.choose("2, dime")
	p.key(kb.ArrowRight, kb.Enter)
	p.waitAnnounced("Pennies jumped from 4 to 2, taking 1 coin.")
	p.choose("1, dime, must jump", "3, empty, landing")
	p.waitAnnounced("Pennies moved from 5 to 4.")
	p.choose("3, dime, must jump", "5, empty, landing")
	p.waitStatus("You win!")
}

func TestSoundAndVibrationEachHaveASwitch(t *testing.T) {
	t.Parallel()
	p := newTab(t, newHost(t))
	p.tolerate("audio device")
	p.beforeLoad(`
		window.felt = {notes: 0, buzzes: 0};
		navigator.vibrate = () => ++felt.buzzes;
		OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => felt.notes += 0.5;`)
	p.visit("/" + link(startFEN, "friend"))
	after := func(move string, notes, buzzes int) {
		t.Helper()
		p.run("felt = {notes: 0, buzzes: 0}")
		p.play(move)
		expect(p, "the notes and buzzes of "+move, "felt.notes + ' ' + felt.buzzes", fmt.Sprint(notes, buzzes))
	}
	after("11-15", 0, 0)
	p.press("Turn sound on")
	after("22-18", 2, 0)
	p.press("Settings", "Vibration", "Close")
	p.reload()
	after("15x22", 4, 1)
	p.press("Settings", "Sound", "Close")
	after("25x18", 0, 1)
}

func TestBackClosesASheetThenLeavesAScreenAndOnlyThenTheApp(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	back := func(title string, sheet bool) {
		t.Helper()
		p.run("history.back()")
		expect(p, "what is shown", textOf("h1")+` + " " + Boolean(document.querySelector("dialog"))`, fmt.Sprint(title, " ", sheet))
	}
	p.press("Settings", "Close", "Library", "Import")
	p.waitControl("Choose PDN files")
	back("Library", false)
	back("Checkers", false)
	p.press("More")
	p.waitControl("Resign")
	back("Checkers", false)

	showing("review="+url.QueryEscape(lostGame), "One move decided")(p)
	p.press("Try again")
	p.waitStatus("Find a better move")
	p.run("history.back()")
	p.waitStatus("One move decided")
	back("Checkers", false)

	p.press("More", "Set up a position")
	p.waitControl("Starting position")
	back("Checkers", true)
	p.waitControl("Resign")
	back("Checkers", false)
	want(t, "the entries behind", eval[int](p, "navigation.currentEntry.index"), 0)
}

func TestNoSquareHasARingBeforeThePageIsTouched(t *testing.T) {
	t.Parallel()
	page := open(t, "#lesson=moving")
	page.waitText("front row")
	expect(page, "the squares with a ring", `document.querySelectorAll(".square:focus-visible").length`, 0)
}
