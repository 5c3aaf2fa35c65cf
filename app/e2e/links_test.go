//go:build !js

package e2e

import (
	"net/url"
	"testing"

	"doublecorner/engine/rules"
)

func TestLinkOpensItsGameAndKeepsTheOldOneATapAway(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.play("11-15")
	replaced := page.fen()

	page.awaitReload(func() { page.navigate("/?from=chat" + link(url.QueryEscape(twoForOne), "hard")) })
	page.waitFEN(twoForOne)
	page.waitToMove(rules.Red)
	page.waitControl("vs Hard")
	expect(page, "the fragment", "location.hash", "")

	page.reload()
	page.waitFEN(twoForOne)
	page.press("Resume previous game")
	page.waitFEN(replaced)
	page.waitControl("2 Players")
}

func TestBadLinkNamesItsFaultAndChangesNothing(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.play("11-15")
	inProgress := page.fen()
	for fragment, cause := range map[string]string{
		link("B:W33:B1", "easy"):      "33",
		link("B:W17:B17", "easy"):     "17",
		link("B:W21:B30", "easy"):     "30",
		link("B:W:B", "easy"):         "empty",
		link(twoForOne, "<b>Bob</b>"): "<b>bob</b>",
		"#vs=hard":                    "no position",
	} {
		page.navigate("/" + fragment)
		page.waitRole("alert", cause)
		page.press("Dismiss")
		page.waitFor("!" + query("[role=alert]"))
		page.waitFEN(inProgress)
	}

	page.navigate("/#vs=hard")
	page.waitRole("alert", "no position")
	page.navigate("/#rules")
	page.waitFor("!" + query("[role=alert]"))

	page.awaitReload(func() { page.navigate("/?fresh#fen=100%") })
	page.waitRole("alert", "% sign")
	page.waitFEN(inProgress)
}
