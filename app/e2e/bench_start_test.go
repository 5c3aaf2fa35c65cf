//go:build !js

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/site"
	"doublecorner/engine/rules"
)

// timeStart has every page from now on note in "live" when its board first takes taps, and add up its layout shifts
// in "shifted".
func (p *tab) timeStart() {
	p.t.Helper()
	p.beforeLoad(`
		new MutationObserver((_, observer) => {
			if (!document.querySelector("[data-state=move]")) return;
			window.live = performance.now();
			observer.disconnect();
		}).observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]});
		window.shifted = 0;
		new PerformanceObserver((shifts) => shifts.getEntries().forEach((shift) => shifted += shift.value))
			.observe({type: "layout-shift", buffered: true});`)
}

func (p *tab) slowProcessor() {
	p.t.Helper()
	do(p, command(emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 4}))
}

func BenchmarkFirstVisit(b *testing.B) {
	const bytesPerSecond, latency = 1.6e6 / 8, 150
	packed := site.Files{}
	for name, content := range dist {
		packed[name] = gzipped(content)
	}
	page := newOrdinaryTab(b, emptyHost(b))
	page.host.publish("/", packed)
	page.host.setHeader("Content-Encoding", "gzip")
	page.timeStart()
	page.slowProcessor()
	do(page, command(network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: latency, DownloadThroughput: bytesPerSecond, UploadThroughput: -1}},
	}))
	page.visit("/")
	painted := eval[float64](page, `performance.getEntriesByName("first-contentful-paint")[0].startTime`)
	report("First visit on a slow phone: board visible", painted, "ms", 1500)
	report("First visit on a slow phone: board playable", eval[float64](page, "live"), "ms", noLimit)
	report("First visit on a slow phone: layout shift", eval[float64](page, "shifted"), "", 0)
}

type blank struct{ app.Compo }

func (*blank) Render() app.UI { return app.Div() }

// emptySite is testdata/empty, built with go-app as it is published, behind the app's own loader.
func emptySite(b *testing.B) site.Files {
	b.Helper()
	bundle := filepath.Join(b.TempDir(), "empty.wasm")
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", bundle, "./testdata/empty")
	compile.Env = append(compile.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := compile.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	src := sources
	src.Root, src.Styles, src.Tables = func() app.Composer { return &blank{} }, nil, nil
	var err error
	if src.Bundle, err = os.ReadFile(bundle); err != nil {
		b.Fatal(err)
	}
	return build(b, src)
}

func BenchmarkCachedStart(b *testing.B) {
	const rounds = 9
	var hosts []*host
	for _, files := range []site.Files{dist, emptySite(b)} {
		h := emptyHost(b)
		h.publish("/", files)
		hosts = append(hosts, h)
	}
	times := make([][]float64, len(hosts))
	for range 1 + rounds {
		for i, h := range hosts {
			page := newOrdinaryTab(b, h)
			page.timeStart()
			page.visit("/")
			page.waitOffline()
			times[i] = append(times[i], eval[float64](page, "live"))
			page.close()
		}
	}
	ours, empty := percentile(times[0][1:], 50), percentile(times[1][1:], 50)
	report(fmt.Sprintf("Start from the cache, median of %d", rounds), ours, "ms", noLimit)
	report("The same, as a multiple of an empty go-app page's", ours/empty, "", 1.2)
}

func BenchmarkTapToHighlight(b *testing.B) {
	const taps = 60
	page := openGame(b, startFEN, "friend")
	page.waitOffline()
	page.slowProcessor()
	// A message posted from an animation frame arrives once that frame is painted.
	page.run(`
		window.delays = [];
		let tapped;
		addEventListener("pointerdown", (event) => tapped = event.timeStamp, true);
		addEventListener("message", () => delays.push(performance.now() - tapped));
		new MutationObserver(() => requestAnimationFrame(() => postMessage("")))
			.observe(document.body, {subtree: true, attributeFilter: ["data-target"]})`)
	for i := range taps {
		page.tap([]rules.Square{9, 11}[i%2])
		expect(page, "the number of highlights", "delays.length", i+1)
		page.waitFor("!document.getAnimations().length")
	}
	report("Tap to highlight on a slow phone, 95th percentile", percentile(eval[[]float64](page, "delays"), 95), "ms", 50)
}
