//go:build !js

package e2e

import (
	"cmp"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/site"
)

// timeStart has every page from now on promise in "live" the time when its board first takes taps, and add up its layout shifts
// in "shifted".
func (p *tab) timeStart() {
	p.t.Helper()
	p.beforeLoad(`
		window.live = new Promise((done) => new MutationObserver(() => document.querySelector("[data-state=move]") && done(performance.now()))
			.observe(document, {subtree: true, childList: true, attributeFilter: ["data-state"]}));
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

// emptyBundle is testdata/empty, built with go-app as it is published.
func emptyBundle(b *testing.B) []byte {
	b.Helper()
	path := filepath.Join(b.TempDir(), "empty.wasm")
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", path, "./testdata/empty")
	compile.Env = append(compile.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := compile.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	bundle, err := os.ReadFile(path)
	if err != nil {
		b.Fatal(err)
	}
	return bundle
}

// stockSite is the site that go-app itself makes, but for icons from another host.
func stockSite(b *testing.B, bundle []byte) site.Files {
	b.Helper()
	const icon = "/web/icon.png"
	app.Route("/", func() app.Composer { return &blank{} })
	handler := &app.Handler{Icon: app.Icon{Default: icon, Large: icon, SVG: icon, Maskable: icon}}
	files := site.Files{"web/app.wasm": bundle, icon[1:]: dist["icons/icon-192.png"]}
	for _, name := range []string{"", "wasm_exec.js", "app.js", "app-worker.js", "app.css", "manifest.webmanifest"} {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/"+name, http.NoBody))
		files[cmp.Or(name, "index.html")] = response.Body.Bytes()
	}
	return files
}

func BenchmarkCachedStart(b *testing.B) {
	const rounds = 11
	bare := sources
	bare.Root, bare.Bundle, bare.Styles, bare.Tables = func() app.Composer { return &blank{} }, emptyBundle(b), nil, nil
	var hosts []*host
	for _, files := range []site.Files{dist, stockSite(b, bare.Bundle), build(b, bare)} {
		h := emptyHost(b)
		h.publish("/", files)
		hosts = append(hosts, h)
	}
	times := make([][]float64, len(hosts))
	for range 1 + rounds {
		for i, h := range hosts {
			page := newOrdinaryTab(b, h)
			page.timeStart()
			// The inspector would keep a copy of the bundle, on the page's thread, which no player's browser does.
			do(page, command(network.Disable, cdp.Empty{}))
			time.Sleep(500 * time.Millisecond) // The browser is busy for a while with a new tab.
			page.navigate("/")
			times[i] = append(times[i], eval[float64](page, "live"))
			page.waitFor(`navigator.serviceWorker.controller && (!window.doubleCorner || document.documentElement.dataset.offline === "ready")`)
			page.close()
		}
	}
	median := func(site int) float64 { return percentile(times[site][1:], 50) }
	report(fmt.Sprintf("Start from the cache, median of %d", rounds), median(0), "ms", noLimit)
	report("The same, as a multiple of an empty go-app page's", median(0)/median(1), "", 1.2)
	report("The same, of an empty page's behind this app's own loader", median(0)/median(2), "", noLimit)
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
		addEventListener("message", ({data}) => delays.push(performance.now() - data));
		new MutationObserver(() => {
			if (tapped) ((since) => requestAnimationFrame(() => postMessage(since)))(tapped);
			tapped = 0;
		}).observe(document.body, {subtree: true, attributeFilter: ["data-target"]})`)
	men := [2]point{page.centre(squareSelector(9)), page.centre(squareSelector(11))}
	for i := range taps {
		page.tapAt(men[i%2])
		time.Sleep(250 * time.Millisecond) // Asking the page anything now would be part of what is timed.
		expect(page, "the number of highlights", "delays.length", i+1)
	}
	delays := eval[[]float64](page, "delays")
	report("Tap to highlight on a slow phone, median", percentile(delays, 50), "ms", noLimit)
	report("The same, 95th percentile", percentile(delays, 95), "ms", 50)
}
