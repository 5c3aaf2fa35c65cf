//go:build !js

package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"doublecorner/engine"
	"doublecorner/engine/rules"
)

// Each benchmark here is one long measurement, to be run with -benchtime 1x. docs/performance.md gives the methods.

const megabyte = 1e6

// report prints one figure, beside its limit if it has one.
func report(what string, figure float64, unit string, limit float64) {
	verdict := ""
	switch {
	case limit == noLimit:
	case figure <= limit:
		verdict = fmt.Sprintf("within %g", limit)
	default:
		verdict = fmt.Sprintf("OVER %g", limit)
	}
	fmt.Printf("| %-62s %8.2f %-3s %s\n", what, figure, unit, verdict)
}

const noLimit = -1

func percentile(values []float64, percent float64) float64 {
	return slices.Sorted(slices.Values(values))[int(math.Ceil(percent/100*float64(len(values))))-1]
}

func gzipped(content []byte) []byte {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(content) // A buffer takes everything.
	_ = packer.Close()
	return packed.Bytes()
}

// downloadSize is the gzipped megabytes of the site's files whose names begin so.
func downloadSize(prefix string) (size float64) {
	for name := range dist {
		if strings.HasPrefix(name, prefix) {
			size += float64(len(gzipped(dist[name]))) / megabyte
		}
	}
	return size
}

const bundleLimit, tablesLimit = 2.5, 8

func TestDownloadsStayWithinTheirLimits(t *testing.T) {
	t.Parallel()
	if bundle, tables := downloadSize("app-"), downloadSize("tables/"); bundle > bundleLimit || tables > tablesLimit {
		t.Errorf("gzipped, the bundle is %.2f MB of %v and the tables %.2f MB of %v", bundle, bundleLimit, tables, tablesLimit)
	}
}

func BenchmarkSize(*testing.B) {
	report("Page, gzipped", downloadSize("index.html"), "MB", noLimit)
	report("Bundle, gzipped", downloadSize("app-"), "MB", bundleLimit)
	report("Tables, gzipped", downloadSize("tables/"), "MB", tablesLimit)
}

// timeReplies keeps the list "replies": the milliseconds from the tap that ends each move until the answer is on the
// board. It also marks each wait in the trace.
const timeReplies = `
	window.replies = [];
	let tapped, thinking = false;
	addEventListener("click", (event) => tapped = event.timeStamp, true);
	new MutationObserver(([{target}]) => {
		if (thinking === (target.dataset.state === "thinking")) return;
		thinking = !thinking;
		if (!thinking) replies.push(performance.measure("reply", {start: tapped}).duration);
	}).observe(document.body, {subtree: true, attributeFilter: ["data-state"]})`

func BenchmarkHardsReplies(b *testing.B) {
	const games = 4
	page := openGame(b, startFEN, "hard")
	page.waitOffline()
	page.run(timeReplies)
	trace := page.trace(func() {
		medium := engine.New(nil)
		for game := range games {
			for page.waitTurn() {
				move, err := medium.Choose(b.Context(), rules.NewGame(page.position()), engine.Medium, engine.Seed(game))
				if err != nil {
					b.Fatal(err)
				}
				page.play(move.String())
			}
			page.newGame()
		}
	})
	replies := eval[[]float64](page, "replies")
	report(fmt.Sprintf("Hard's reply, median of %d", len(replies)), percentile(replies, 50), "ms", noLimit)
	report("Hard's reply, 95th percentile", percentile(replies, 95), "ms", 1000)
	var busy, longest, busiest []float64
	for _, reply := range trace.spans("reply") {
		busy, longest, busiest = append(busy, reply.busy), append(longest, reply.longestTask), append(busiest, reply.busiestTask)
	}
	if len(busy) != len(replies) || slices.Max(longest) == 0 {
		b.Fatalf("the trace holds %d of %d replies, or no task", len(busy), len(replies))
	}
	report("The same, in processor time", percentile(busy, 95), "ms", noLimit)
	report("Hard's reply, slowest", slices.Max(replies), "ms", noLimit)
	report("Longest task of the page from tap to reply", slices.Max(longest), "ms", 50)
	report("The same, in processor time", slices.Max(busiest), "ms", noLimit)
}

func BenchmarkMemory(b *testing.B) {
	const games = 20
	page := newTab(b, newHost(b))
	page.visit("/" + link(startFEN, "hard"))
	page.waitOffline()
	var used []float64
	for game := range uint64(games) {
		page.playOut(game)
		used = append(used, page.memory())
		page.newGame()
	}
	report(fmt.Sprintf("Memory of page and worker, most in %d games against Hard", games), slices.Max(used), "MB", 96)
	for _, game := range []int{1, 5, 10, 15, games} {
		report(fmt.Sprintf("The same, after game %d", game), used[game-1], "MB", noLimit)
	}
}

// newGame leaves a finished game for the next. Finding the button by name would switch on the tree for screen readers,
// which grows with every game.
func (p *tab) newGame() {
	p.t.Helper()
	p.tapAt(p.centre("[data-action=new-game]"))
	p.waitElement(fmt.Sprintf(`%s:not([data-state=%q])`, liveBoard, stateOver))
}
