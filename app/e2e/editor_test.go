//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func (p *tab) waitEditing(fen string) {
	p.t.Helper()
	expect(p, "the editor's FEN", query("dialog input[type=text]")+".value", fen)
}

func TestSettingUpStartsFromTheGameOnScreen(t *testing.T) {
	t.Parallel()
	page := open(t, "#analyse=B:W30:B3")
	showing(link("B:W22:B9", "friend"), "2 Players")(page)
	page.play("9-13")
	page.press("More", "Set up a position")
	page.waitEditing("W:W22:B13")
	page.press("Close", "More", "Set up a position", "Square 1, empty", "Analyse")
	page.waitFEN("W:W22:B1,13")
	page.press("Back")
	page.waitFEN("W:W22:B13")
}

func TestTheEditorAsksBeforeItThrowsAPositionAway(t *testing.T) {
	t.Parallel()
	const edited = "B:W22:B1,9"
	page := openGame(t, "B:W22:B9", "friend")
	page.press("More", "Set up a position", "Square 1, empty")
	for _, leave := range []func(){
		func() { page.press("Close") },
		func() { page.tapAt(point{195, 4}) },
		func() { page.key(kb.Escape) },
		func() { page.run("history.back()") },
	} {
		page.waitEditing(edited)
		leave()
		page.waitControl("Keep editing")
		leave()
	}
	page.waitEditing(edited)
	page.press("Close", "Keep editing")
	page.waitEditing(edited)

	showing("rules", "The position that you were setting up was closed.")(page)
	page.press("Undo")
	page.waitEditing(edited)
	page.press("Close", "Discard")
	page.waitFor("!" + query("dialog"))
}
