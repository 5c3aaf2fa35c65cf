//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"doublecorner/engine/draughts"
	"doublecorner/engine/draughts/pdn"
)

var gamesFile = flag.String("games", "", "the PDN file that the library's benchmarks import, in place of 724 random games")

// sampleGames returns copies of a collection, with a tag that makes each copy's games new.
func sampleGames(b *testing.B, copies int) string {
	text := randomGames(724)
	if *gamesFile != "" {
		data, err := os.ReadFile(*gamesFile)
		if err != nil {
			b.Fatal(err)
		}
		text = string(data)
	}
	var all strings.Builder
	for number := range copies {
		all.WriteString(strings.ReplaceAll(text, "[Event ", fmt.Sprintf(`[Copy "%d"] [Event `, number)) + "\n")
	}
	return all.String()
}

func randomGames(count int) string {
	var text strings.Builder
	dice := rand.New(rand.NewPCG(1, 0))
	for number := range count {
		tags := []pdn.Tag{{Name: "Event", Value: fmt.Sprint("Open ", 1900+number%100)}}
		fmt.Fprintln(&text, pdn.Game{Tags: tags, Line: randomLine(dice, draughts.American.Start(), 50)})
	}
	return text.String()
}

// timed returns the milliseconds from running a script until a condition holds.
func (p *tab) timed(script, condition string) float64 {
	p.t.Helper()
	return eval[float64](p, `new Promise((resolve) => {
		const start = performance.now();
		new MutationObserver((_, observer) => {
			if (`+condition+`) observer.disconnect(), resolve(performance.now() - start);
		}).observe(document.body, {subtree: true, childList: true, characterData: true, attributes: true});
		`+script+`
	})`)
}

func shows(selector, text string) string {
	return fmt.Sprintf("%s?.textContent.includes(%q)", query(selector), text)
}

func importSample(b *testing.B, copies int) (page *tab, milliseconds, megabytes float64) {
	page = open(b, "")
	page.waitOffline()
	page.press("Library")
	page.waitGames(0)
	page.run(fmt.Sprintf("window.sample = new Blob([%q]); undefined", sampleGames(b, copies)))
	milliseconds = page.timed(dropping("sample.pdn", "sample"), shows(".import-status", "came in"))
	return page, milliseconds, page.memory()
}

func BenchmarkImport(b *testing.B) {
	_, once, little := importSample(b, 1)
	_, tenfold, much := importSample(b, 10)
	report("Importing the collection", once, "ms", 2000)
	report("Memory of page and worker after it", little, "MB", noLimit)
	report("Ten times as many games, in time", tenfold/once, "x", 12)
	report("Ten times as many games, in memory", much/little, "x", 12)
}

func BenchmarkLibrary(b *testing.B) {
	page, _, _ := importSample(b, 14)
	const count, reloads = ".library section [role=status]", 7
	var times []float64
	for range reloads {
		page.tapAt(page.centre("[data-action=checkers]"))
		page.waitLive()
		page.reload()
		page.waitOffline()
		times = append(times, page.timed(`location.hash = "library"`, shows(count, "games")))
	}
	report(fmt.Sprintf("With 14 copies stored: the list after a reload, median of %d", reloads), percentile(times, 50), "ms", 200)
	report("The same, slowest", slices.Max(times), "ms", noLimit)
	fmt.Println("|  ", page.text(count))
	search := `const field = ` + query(".library input") + `; field.value = "1946"; field.dispatchEvent(new Event("input"))`
	report("A search", page.timed(search, shows(count, " of ")), "ms", 200)

	page.tapAt(page.centre(".game-list .row"))
	page.press("Book, games")
	page.waitText("reached this position")
	step := `window.was = ` + query(".position-stats .note") + `.textContent; ` +
		`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight", bubbles: true}))`
	report("A look-up, while the engine analyses", page.timed(step, query(".position-stats .note")+".textContent != was"), "ms", 200)
}
