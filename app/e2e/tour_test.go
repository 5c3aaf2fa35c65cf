//go:build !js

package e2e

import (
	"fmt"
	"net/url"
)

// A stop is a screen or a sheet, and the way to it from the stop before.
type stop struct {
	name  string
	reach func(*tab)
}

func pressing(names ...string) func(*tab) { return func(p *tab) { p.press(names...) } }

// showing follows a link, and waits for a text.
func showing(link, text string) func(*tab) {
	return func(p *tab) {
		p.run(fmt.Sprintf("location.hash = %q", link))
		p.waitText(text)
	}
}

const lostGame = `[Black "You"] [White "Easy"] [Result "0-1"] 1. 11-15 {Old Faithful} 22-17 (23-19 8-11) 2. 15-19 24x15 3. 10x19 23x16
4. 12x19 27-24 5. 8-11 24x15x8 6. 4x11 0-1`

// tours lead, from a first visit each, through every screen and sheet.
var tours = map[string][]stop{
	"play": {
		{"game", func(p *tab) { p.play("11-15"); p.waitState(stateMove); p.tap(9) }},
		{"opponents", pressing("vs Easy")},
		{"more", pressing("Close", "New game", "More")},
		{"settings", pressing("Close", "Settings", "Warn me of shots")},
		{"warning", func(p *tab) {
			showing(link(beforeShot, "hard"), "vs Hard")(p)
			p.tap(5, 9)
			p.waitStatus("Careful")
		}},
		{"set-up game over", pressing("Play it anyway", "More", "Resign")},
		{"game over", pressing("New game", "More", "Resign")},
		{"reset", pressing("Settings", "Reset scores")},
		{"draw offer", func(p *tab) { showing(link(startFEN, "friend"), "2 Players")(p); p.press("More", "Offer a draw") }},
		{"notice", showing("fen=nonsense", "cannot be opened")},
		{"rules", pressing("Dismiss", "How to play")},
	},
	"line": {
		{"line game", func(p *tab) { showing("line=4-1-4&vs=friend", "Dimes to move")(p); p.tap(4, 5, 6, 4) }},
		{"line setup", pressing("Setup: 4-1-4")},
		{"line course", pressing("Close", "More", "See the game so far")},
		{"line rules", pressing("Close", "How to play")},
		{"claims", showing("claims", "The showdown")},
		{"explore", showing("explore", "A best line")},
	},
	"study": {
		{"empty library", showing("library", "No games yet")},
		{"import", pressing("Import")},
		{"library", func(p *tab) { p.dropFile("games.pdn", fmt.Sprintf("%q", collection)); p.waitGames(2) }},
		{"library menu", pressing("More")},
		{"deletion", pressing("Delete all games")},
		{"library game", pressing("Keep them", "More for Three – Two")},
		{"purge", pressing("Delete", "Dismiss", "More", "Remove the deleted games for good")},
		{"analysis", func(p *tab) {
			showing("pdn="+url.QueryEscape(`[FEN "B:WK5,21:BK10,K14"] 1. 10-6 {Only so} 5-1 (21-17 14x21) *`), "Exact")(p)
		}},
		{"look-up", pressing("Library")},
		{"analysis menu", pressing("More")},
		{"play on", pressing("Play on from here")},
		{"details", pressing("Close", "More", "Players and result")},
		{"editor", pressing("Close", "More", "Set up a position")},
		{"discard", pressing("Clear", "Close")},
		{"comment", pressing("Discard", "Next", "Comment")},
	},
	"limits": {
		{"tentative moves", func(p *tab) {
			p.dropFile("games.pdn", fmt.Sprintf("%q", collection))
			p.waitGames(2)
			showing("pdn="+url.QueryEscape("11-15 24-20"), "24-20")(p)
			p.press("Engine", "Next", "Library", "23-19", "8-11", "Moves")
		}},
		{"long game", func(p *tab) {
			showing("pdn="+url.QueryEscape(longGame(604)), "Long")(p)
			p.press("Later moves")
		}},
		{"unsaved analysis", func(p *tab) { p.fillStorage(); p.comment("Lost?"); p.waitUnsaved("full") }},
		{"unsaved line game", showing("line=4-1-4&vs=friend", "Dimes to move")},
		{"unsaved game", showing(link(startFEN, "easy"), "Your move")},
		{"unsaved help", pressing("What to do")},
	},
	"coach": {
		{"learn", showing("learn", "Basic endings")},
		{"lesson", func(p *tab) { p.press("Advance in groups"); p.tap(15, 19); p.waitStatus("Put a friend") }},
		{"puzzle", showing("puzzles", "to move and win")},
		{"puzzle filter", pressing("Choose")},
		{"tips", showing("tips", "did not hold up")},
		{"review", showing("review="+url.QueryEscape(lostGame), "One move decided")},
		{"mistake", pressing("Move 5, you")},
		{"try again", pressing("Try again")},
	},
}
