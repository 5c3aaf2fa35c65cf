//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	downloads "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

const collection = `[Event "Spring Open"] [Black "<b>One</b>"] [White "Two"] [Result "1-0"] 1. 11-15 23-19 2. 8-11 *
[Event "Autumn Open"] [Black "Three"] [White "Two"] [Result "0-1"] 1. 11-15 22-18 *
[Event "Slip"] 1. 11-20 *
`

// transfer is a script for what a drag or the clipboard carries: one file, whose content is an expression.
func transfer(name, content string) string {
	return fmt.Sprintf(`((data) => (data.items.add(new File([%s], %q)), data))(new DataTransfer())`, content, name)
}

func dropping(name, content string) string {
	return `document.body.dispatchEvent(new DragEvent("drop", {bubbles: true, dataTransfer: ` + transfer(name, content) + `}))`
}

func (p *tab) dropFile(name, content string) {
	p.t.Helper()
	p.run(dropping(name, content))
}

func (p *tab) pickFile(name, content string) {
	p.t.Helper()
	p.waitElement("input[type=file]")
	p.run(`((input) => { input.files = ` + transfer(name, content) + `.files; input.dispatchEvent(new Event("change")) })(` + query("input[type=file]") + `)`)
}

// download presses controls in turn, and returns the file that the last one saves, whose name fits a pattern.
func (p *tab) download(file string, names ...string) string {
	p.t.Helper()
	folder := p.t.TempDir()
	do(p, command(downloads.SetDownloadBehavior, downloads.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	}))
	p.press(names...)
	var text []byte
	p.until(file+" to be saved", func() bool {
		if found, _ := filepath.Glob(filepath.Join(folder, file)); len(found) == 1 {
			text, _ = os.ReadFile(found[0])
		}
		return len(text) > 0
	})
	return string(text)
}

// reopenLibrary shows what is on the disk, and not what the worker remembers.
func (p *tab) reopenLibrary() {
	p.t.Helper()
	p.press("Checkers")
	p.waitLive()
	p.reload()
	p.press("Library")
}

func (p *tab) waitGames(count int) {
	p.t.Helper()
	expect(p, "the games listed", `document.querySelector(".library section, .empty-state h2") && document.querySelectorAll(".game-list li").length`, count)
}

// openRow opens a game of the library. Until the worker has read it the list stays, with a More of its own.
func (p *tab) openRow(title string) {
	p.t.Helper()
	p.press(title)
	expect(p, "the title", textOf("h1"), title)
}

// wantGamesOnDisk counts the games in a new tab, which knows only what has been written.
func (p *tab) wantGamesOnDisk(count int) {
	p.t.Helper()
	other := p.sibling()
	defer other.close()
	other.navigate("/#library")
	other.until(fmt.Sprint(count, " games on the disk"), func() bool {
		listed, err := try(other, chromedp.Evaluate[int](`document.dispatchEvent(new Event("visibilitychange", {bubbles: true})),
			document.querySelectorAll(".game-list li").length`))
		return err == nil && listed == count
	})
}

func openCollection(t *testing.T) *tab {
	t.Helper()
	page := open(t, "")
	page.dropFile("games.pdn", fmt.Sprintf("%q", collection))
	page.waitStatus("2 games came in. 1 game could not be read.")
	return page
}

func TestPlayedGamesAreKeptOfflineAndDeletingIsUndone(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.waitOffline()
	page.stopServer()
	page.play("11-15")
	page.press("New game")
	page.play("9-13")
	page.reload()
	page.press("Library")
	page.waitGames(2)
	page.press("More for Black – Red", "Delete")
	page.waitGames(1)
	page.press("Undo")
	page.waitGames(2)
}

func TestACollectionIsReportedSearchedAndLookedUp(t *testing.T) {
	t.Parallel()
	page := openCollection(t)
	page.waitText("Game 3, line 3: 11-20 is illegal")
	page.waitText("<b>One</b> – Two")
	page.tapAt(page.centre(".library input"))
	do(page, chromedp.KeyEvent("autumn"))
	page.waitStatus("1 of 2 games")
	page.tapAt(page.centre(".game-list .row"))
	page.press("Engine", "Next", "Book, games")
	page.waitText("2 games reached this position.")
	page.waitElement(named("Black won 1, drawn 0, Red won 0"))
}

func TestGamesArriveByPickerAndByPaste(t *testing.T) {
	t.Parallel()
	page := openCollection(t)
	exported := page.download("Double Corner games.pdn", "More", "Export all games")
	want(t, "names in the export", strings.Contains(exported, `[Black "<b>One</b>"]`), true)

	other := open(t, "")
	other.press("Library", "Import games")
	other.pickFile("export.pdn", fmt.Sprintf("%q", exported))
	other.waitGames(2)
	other.run(`const data = new DataTransfer();
		data.setData("text/plain", "1. 9-13 22-18");
		document.body.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, clipboardData: data}))`)
	other.waitGames(3)

	other.importText(page.host.URL + "/#analyse=W:W22:B1")
	other.waitFEN("W:W22:B1")
}

func (p *tab) importText(text string) {
	p.t.Helper()
	p.press("Import")
	p.typeIn("textarea", text)
	p.press("Import the text")
}

func TestAPastedLinkOpensAmongOtherWords(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.press("Library")
	page.importText("Look at this ending: " + page.host.URL + "/#analyse=W:W22:B1. Can Red win?")
	page.waitFEN("W:W22:B1")
}

func TestATapOnAMoveInTheLookUpSavesNothing(t *testing.T) {
	t.Parallel()
	page := openCollection(t)
	showing("analysis", "Engine")(page)
	page.press("Engine", "Book, games")
	page.waitText("2 games reached this position.")
	page.press("11-15", "22-18")
	page.waitText("1 game reached this position.")
	page.press("Moves")
	page.waitCurrentMove("22-18")
	want(t, "the tentative moves", eval[int](page, `document.querySelectorAll(".text .tentative").length`), 2)
	page.press("More", "Go to the library")
	page.waitGames(2)
	page.wantGamesOnDisk(2)
}

func TestTheMainLineIsExportedWithoutVariations(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.dropFile("game.pdn", `'[Black "One"] [White "Two"] 1. 11-15 23-19 (22-18 2. 15x22 25x18 (26x17)) 2. 8-11 *'`)
	page.waitGames(1)
	check := func(file string, names ...string) {
		t.Helper()
		text := page.download(file, append(names, "Export the main line")...)
		if !strings.Contains(text, "1. 11-15 23-19 2. 8-11") || strings.Contains(text, "22-18") {
			t.Errorf("after %q the export is %s", names, text)
		}
	}
	check("Double Corner games.pdn", "More")
	check("One*Two.pdn", "More for One – Two")
	page.tapAt(page.centre(".game-list .row"))
	page.waitText("26x17")
	check("One*Two.pdn", "More")
}

func TestABackupMovesEverythingToAnotherPhone(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.play("11-15")
	position := page.fen()
	page.dropFile("games.pdn", fmt.Sprintf("%q", collection))
	page.waitGames(3)
	backup := fmt.Sprintf("%q", page.download("Double Corner backup *.json", "More", "Save a backup"))

	other := open(t, "")
	other.press("Library")
	for _, outcome := range []string{"3 games came in.", "The library already had 3 games."} {
		other.press("More")
		other.pickFile("backup.json", backup)
		other.waitStatus(outcome)
		other.waitGames(3)
	}
	other.press("Checkers")
	other.waitFEN(position)
}

// manyGames is a script for a file of games that all differ.
func manyGames(count int) string {
	return fmt.Sprintf(`Array.from({length: %d}, (_, i) => "[Round \""+i+Math.random()+"\"] 1. 11-15 23-19 2. 8-11 22-17 *\n").join("")`, count)
}

func TestACancelledOrRefusedImportChangesNothing(t *testing.T) {
	t.Parallel()
	page := openCollection(t)
	page.run(`new MutationObserver(() => {
		if (document.querySelector(".import-status progress")?.value > 0) document.querySelector(".import-status button").click();
	}).observe(document.body, {subtree: true, attributes: true}); undefined`)
	page.dropFile("many.pdn", manyGames(40_000))
	page.waitFor(`document.querySelector(".import-status").childElementCount == 0`)
	page.dropFile("big.pdn", "new Uint8Array(21 << 20)")
	page.waitRole("alert", "big.pdn is larger than 20 MB")
	page.reopenLibrary()
	page.waitGames(2)
}

func TestAFullDiskLeavesTheLibraryAsItWas(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.waitOffline()
	used := eval[float64](page, "navigator.storage.estimate().then(({usage}) => usage)")
	do(page, command(storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: page.host.URL, QuotaSize: new(used + 100_000)}))
	page.dropFile("games.pdn", fmt.Sprintf("%q", collection))
	page.waitGames(2)
	page.dropFile("many.pdn", manyGames(3000))
	page.waitRole("alert", "Nothing was changed: the browser's storage is full.")
	page.reopenLibrary()
	page.waitGames(2)
}

func TestBackFromAGameReturnsToTheSameSearchPageAndScroll(t *testing.T) {
	t.Parallel()
	const shown = `JSON.stringify([document.querySelector(".library input")?.value, document.querySelector(".pager")?.innerText,
		document.querySelector(".scroller")?.scrollTop, document.querySelector(".game-list")?.innerText])`
	page := open(t, "")
	page.dropFile("games.pdn", `Array.from({length: 90}, (_, i) => '[Event "' + ["Spring", "Autumn"][i % 2] + " " + i + '"] 1. 11-15 *').join("\n")`)
	page.press("Close the report")
	page.typeIn(".library input", "autumn")
	page.waitStatus("45 of 90 games")
	page.press("Next page")
	page.waitText("2 of 3")
	row := page.centre(".game-list li:nth-child(15) .row")
	page.waitFor(query(".scroller") + ".scrollTop > 0")
	left := eval[string](page, shown)
	page.tapAt(row)
	page.press("Engine", "Back")
	expect(page, "the list", shown, left)

	page.tapAt(row)
	page.waitElement(".analysis")
	page.press("More", "Go to the library")
	page.typeIn(".library input", " 89")
	page.waitStatus("1 of 90 games")
	page.run("history.back()")
	page.press("Back")
	expect(page, "the list, after another search", shown, left)
}

func TestTheThumbnailOfALineShowsItsCoins(t *testing.T) {
	t.Parallel()
	page := open(t, "#line=3-1-3&vs=friend")
	page.tap(3, 4)
	page.waitLine("DD_DPPP")
	page.press("Library")
	page.waitGames(1)
	const drawn = `((coins) => coins.isPointInStroke(new DOMPoint(coins.getPointAtLength(0).x + 0.25, coins.getPointAtLength(0).y)))`
	expect(page, "whether a coin is wider than a dot", drawn+"("+query(".thumbnail .first")+")", true)
}
