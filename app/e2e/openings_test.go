//go:build !js

package e2e

import (
	"image/png"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

func TestABallotIsFoundAndPlayedWithEachColourOffline(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.waitOffline()
	page.stopServer()
	page.press("Learn", "Openings")
	page.typeIn("main input", "white doctor")
	page.waitStatus("1 opening.")
	name := page.text(".game-list .label")
	page.press(name, "Play two games")
	page.waitFor(textOf(named("Moves")) + `.startsWith("1. 10-14 22-18 2. 12-16 ")`)
	page.waitState(stateMove)
	page.press("More", "Resign")
	page.reloadUntil(func() { page.waitStatus("with the other colour") })
	page.press("Second game")
	page.waitFEN("W:W18,21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,11,14,16")
	page.play("24-20")
	page.waitState(stateMove)
	page.press("More", "Resign")
	page.waitStatus("The computer wins the ballot, 2 to 0.")
	showing("openings", "174 openings")(page)
	page.typeIn("main input", "10-14 22-18 12-16")
	page.waitText("You won 0, drew 0, lost 2")
}

func TestOwnLinesAreDrilledAndAMissComesBackTomorrow(t *testing.T) {
	t.Parallel()
	page := open(t, "#pdn="+url.QueryEscape(`[FEN "`+beforeShot+`"] 1. 11-15 *`))
	page.press("More", "Drill these lines", "Drill as Black")
	page.waitFEN(beforeShot)
	page.tap(5, 9)
	page.waitStatus("5-9 allows a shot")
	page.press("Take back")
	page.play("11-15")
	page.waitStatus("returns tomorrow")

	page.beforeLoad(`Date = class extends Date { getTime() { return super.getTime() + 864e5; } }`)
	page.navigate("/?later#puzzles")
	page.waitText("From one of your drills")
	page.waitFEN(beforeShot)
}

func TestAReviewIsWrittenIntoTheNotesAndPrinted(t *testing.T) {
	t.Parallel()
	page := open(t, "#pdn="+url.QueryEscape(lostGame))
	page.press("Review", "Add to the game's notes")
	page.waitCurrentMove("5. 8-11?")
	page.reloadUntil(func() { page.waitText("Old Faithful") })
	page.press("More", "Print the game")
	page.waitText("After 5. 8-11?")
	do(page, command(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"}))
	expect(page, "the controls on paper", `[...document.querySelectorAll("button")].filter(b => b.checkVisibility()).length`, 0)
	expect(page, "whether all of the game is on paper", `document.documentElement.scrollHeight >= document.querySelector(".paper").scrollHeight`, true)
}

func TestAPositionIsSavedAsAPicture(t *testing.T) {
	t.Parallel()
	page := open(t, "#analyse=B:WK29:B18")
	picture, err := png.Decode(strings.NewReader(page.download("*.png", "More", "Share a picture")))
	if err != nil {
		t.Fatal(err)
	}
	const square = 120
	// Black is at the bottom, so 18 is the fifth square of the fourth row, and 19 the third.
	if man, empty := picture.At(4*square+60, 3*square+60), picture.At(2*square+60, 3*square+60); man == empty || picture.Bounds().Dx() != 8*square {
		t.Errorf("in a picture of %v, the man is %v and an empty square %v", picture.Bounds(), man, empty)
	}
}
