//go:build !js

package e2e

import (
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"doublecorner/app/internal/site"
	"doublecorner/app/internal/translation"
)

// padded is the code of a language in which every word is longer than in English.
const padded = "qps"

func withPaddedLanguage(t *testing.T) site.Files {
	t.Helper()
	messages, err := translation.Extract(os.DirFS("../.."))
	if err != nil {
		t.Fatal(err)
	}
	src := sources
	src.Languages = maps.Clone(src.Languages)
	if src.Languages[padded], err = site.PackLanguage(src, translation.Padded(messages)); err != nil {
		t.Fatal(err)
	}
	return build(t, src)
}

// drawIn words the page in a language, without changing the setting.
func (p *tab) drawIn(code string) {
	p.t.Helper()
	p.waitFor(`doubleCorner.language.choose("` + code + `").then((outcome) => outcome == "used")`)
	p.waitDrawn()
}

// translated returns a function that gives the translation of an English message.
func translated(t *testing.T, code string) func(english string) string {
	t.Helper()
	file, err := os.ReadFile("../../web/languages/" + code + ".po")
	if err != nil {
		t.Fatal(err)
	}
	catalog, err := translation.Read(file)
	if err != nil {
		t.Fatal(err)
	}
	return func(english string) string { return catalog.Messages[english][0] }
}

func (h *host) languagesServed() (codes []string) {
	for _, path := range h.served() {
		if name, found := strings.CutPrefix(path, "/languages/"); found {
			codes = append(codes, name[:strings.LastIndex(name, "-")])
		}
	}
	return slices.Compact(codes)
}

func TestTheBrowsersLanguageIsUsedFromTheLoadingPageOnAndKeptOffline(t *testing.T) {
	update := edition(t, "update")
	t.Parallel()
	ru, page := translated(t, "ru"), newTab(t, newHost(t))
	page.beforeLoad(`Object.defineProperty(navigator, "languages", {value: ["kk", "ru-KZ", "en"]})`)
	arrive := make(chan struct{})
	repair := page.host.sabotage("/"+bundleName(dist), cutOff(dist[bundleName(dist)], arrive))
	page.tolerateFailedRequests()
	page.navigate("/")
	page.waitText(ru("Loading…"))
	repair()
	close(arrive)
	page.waitText(ru("Double Corner could not start"))
	page.awaitReload(func() { page.press(ru("Try again")) })
	expect(page, "the page's language", "document.documentElement.lang", "ru")
	page.waitOffline()
	want(t, "the languages fetched", strings.Join(page.host.languagesServed(), " "), "ru")

	page.host.publish("/", update)
	page.comeBack()
	page.waitControl(ru(updateButton))
	page.stopServer()
	page.awaitReload(func() { page.press(ru(updateButton)) })
	page.waitStatus(ru("Your move."))
	for action := range strings.FieldsSeq("new-game hint undo line puzzles learn library") {
		page.waitElement(`[data-action="` + action + `"]`)
	}
}

func TestALanguageChosenWhileAnUpdateWaitsIsKeptOffline(t *testing.T) {
	src := sources
	src.Languages = maps.Clone(src.Languages)
	src.Languages["pt"] = site.Language{Name: src.Languages["pt"].Name, Content: append(slices.Clone(src.Languages["pt"].Content), '\n')}
	update := build(t, src)
	t.Parallel()
	pt, page := translated(t, "pt"), open(t, "")
	page.waitOffline()
	both := maps.Clone(dist)
	maps.Copy(both, update)
	page.host.publish("/", both)
	page.comeBack()
	page.waitControl(updateButton)
	page.press("Settings", "Language", src.Languages["pt"].Name)
	page.waitFor(`caches.match("` + nameOf(update, "languages/pt-") + `").then(Boolean)`)
	page.stopServer()
	page.awaitReload(func() { page.press(pt(updateButton)) })
	page.waitStatus(pt("Your move."))
}

func TestTheSiteIsNotReadyOfflineWithoutItsLanguage(t *testing.T) {
	t.Parallel()
	page, file := open(t, ""), nameOf(dist, "languages/es-")
	page.waitOffline()
	page.drawIn("es")
	page.waitFor(`caches.match("` + file + `").then(Boolean)`)
	repair := page.host.sabotage("/"+file, http.NotFound)
	page.tolerate("is unreachable")
	page.tolerateFailedRequests()
	do(page, command(network.ClearBrowserCache, cdp.Empty{}))
	page.run(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.delete("` + file + `"))`)
	page.comeBack()
	page.waitElement(`[data-offline=incomplete]`)
	repair()
	page.comeBack()
	page.waitOffline()
}

func TestANewcomerIsOfferedTheGameOfTheirLanguage(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	for code, name := range map[string]string{"es": "Spanish draughts", "pt": "Brazilian draughts", "it": "Italian draughts", "ru": "Russian draughts"} {
		page.drawIn(code)
		page.waitControl(translated(t, code)(name))
	}
	page.drawIn("it")
	page.press(translated(t, "it")("Italian draughts"))
	page.waitElement(`[data-square="a1"], [data-square="b1"]`)
}

func TestALateTranslationHoldsNothingUp(t *testing.T) {
	t.Parallel()
	page, file, arrive := newTab(t, newHost(t)), nameOf(dist, "languages/es-"), make(chan struct{})
	page.beforeLoad(`Object.defineProperty(navigator, "languages", {value: ["es"]})`)
	page.host.sabotage("/"+file, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-arrive:
			answer(dist[file])(w, r)
		case <-r.Context().Done():
		}
	})
	page.visit("/")
	page.waitControl("New game")
	close(arrive)
	page.waitControl(translated(t, "es")("New game"))
}

func TestALanguageIsChosenInSettingsAndLeavesNoTraceInFiles(t *testing.T) {
	t.Parallel()
	it, page := translated(t, "it"), openGame(t, startFEN, "easy")
	page.play("11-15")
	page.waitState(stateMove)
	page.waitOffline()
	page.press("Library")
	english := page.download("*.pdn", "More", "Export all games")
	want(t, "the languages fetched for English", len(page.host.languagesServed()), 0)

	page.press("Checkers", "Settings", "Language", "Italiano", it("Library"))
	want(t, "the exported games", page.download("Double Corner games.pdn", it("More"), it("Export all games")), english)
	if backup := page.download("Double Corner backup *.json", it("More"), it("Save a backup")); strings.Contains(backup, "language") {
		t.Errorf("the backup is %s", backup)
	}
	page.dropFile("games.pdn", `'[GameType "21"] 1. 22-18 *'`)
	page.waitText(strings.Split(it("the piece on {square} is {owner}'s, and it is {side}'s turn"), "{")[0])

	page.press(it("Checkers"))
	page.waitFor(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((all) => all.some(({url}) => url.includes("/it-")))`)
	page.stopServer()
	page.reload()
	page.press(it("Settings"), it("Language"), "Español")
	page.waitText(it("That language is not on this device yet. Go online, and choose it again."))
	page.press(it("Settings"), it("Language"), "English")
	page.waitControl("New game")
}
