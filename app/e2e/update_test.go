//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/site"
)

const updateButton = "Reload"

// edition builds a version of the site that can be told from others, in its page and in its bundle.
func edition(t *testing.T, name string) site.Files {
	t.Helper()
	src := sources
	src.Styles = fmt.Appendf(slices.Clone(src.Styles), ":root { --edition: %s }", name)
	const customSection = 0 // holds a name and is otherwise ignored
	src.Bundle = slices.Concat(src.Bundle, []byte{customSection, byte(1 + len(name)), byte(len(name))}, []byte(name))
	return build(t, src)
}

// wantEdition checks that both the page and the bundle it runs come from files.
func (p *tab) wantEdition(name string, files site.Files) {
	p.t.Helper()
	styled := eval[string](p, `getComputedStyle(document.documentElement).getPropertyValue("--edition")`)
	loaded := eval[string](p, `performance.getEntriesByType("resource").find((r) => r.name.endsWith(".wasm")).name`)
	if styled != name || !strings.HasSuffix(loaded, bundleName(files)) {
		p.t.Fatalf("edition %q runs %s, want %q with %s", styled, loaded, name, bundleName(files))
	}
}

// comeBack tells the page that it is in view again.
func (p *tab) comeBack() {
	p.t.Helper()
	p.run(`document.dispatchEvent(new Event("visibilitychange", {bubbles: true}))`)
}

func (p *tab) caches() []string {
	p.t.Helper()
	return eval[[]string](p, "caches.keys()")
}

// wantUpdateToFail looks for an update, which must be found, refused, and leave no trace.
func (p *tab) wantUpdateToFail(why string) {
	p.t.Helper()
	outcome := eval[string](p, `navigator.serviceWorker.ready.then((registration) => new Promise((resolve) => {
		registration.addEventListener("updatefound", () =>
			registration.installing.addEventListener("statechange", (event) => resolve(event.target.state)));
		registration.update();
	}))`)
	if names := p.caches(); outcome != "redundant" || len(names) != 1 {
		p.t.Fatalf("%s: the update became %s, and the caches are %q", why, outcome, names)
	}
}

func TestUpdateIsOfferedThenAppliedInEveryTab(t *testing.T) {
	second := edition(t, "second")
	t.Parallel()
	page := openGame(t, startFEN, "friend")
	page.play("11-15")
	fen := page.fen()
	page.waitOffline()
	if page.offers(updateButton) {
		t.Error("a first visit offers an update")
	}

	page.host.publish("/", second)
	before := len(page.host.served())
	page.comeBack()
	page.waitControl(updateButton)
	for _, path := range page.host.served()[before:] {
		if strings.HasPrefix(path, "/worker-") {
			t.Errorf("%s did not change, but was downloaded again", path)
		}
	}

	// Until the player accepts, even a new tab gets the old version, whole. Accepting needs no server.
	other := page.sibling()
	other.tolerateFailedRequests()
	page.stopServer()
	other.visit("/")
	other.wantEdition("", dist)
	page.awaitReload(func() {
		other.awaitReload(func() { other.press(updateButton) })
	})
	for _, tab := range []*tab{page, other} {
		tab.wantEdition("second", second)
		tab.waitFEN(fen)
		tab.waitOffline()
		if tab.offers(updateButton) {
			t.Error("the update is still on offer")
		}
	}
	if names := page.caches(); len(names) != 1 {
		t.Errorf("the caches are %q, want the new version's alone", names)
	}
}

func TestBrokenUpdateLeavesTheOldVersion(t *testing.T) {
	second := edition(t, "second")
	t.Parallel()
	page := open(t, "")
	page.waitOffline()
	page.host.publish("/", second)

	dropped := make(chan struct{})
	close(dropped)
	bundle := bundleName(second)
	for _, broken := range []struct {
		name, path string
		fault      http.HandlerFunc
	}{
		{"stale page", "/index.html", answer(dist["index.html"])},
		{"missing bundle", "/" + bundle, http.NotFound},
		{"dropped connection", "/" + bundle, cutOff(second[bundle], dropped)},
	} {
		repair := page.host.sabotage(broken.path, broken.fault)
		page.wantUpdateToFail(broken.name)
		repair()
	}

	page.stopServer()
	page.reload()
	page.wantEdition("", dist)
	page.play("11-15")
	page.waitState(stateMove)
}

func TestVersionThatCannotStartIsReplacedByTheNext(t *testing.T) {
	src := sources
	src.Bundle = []byte("not wasm")
	broken := build(t, src)
	t.Parallel()
	page := newTab(t, emptyHost(t))
	page.host.publish("/", broken)
	page.navigate("/")
	page.waitIncomplete() // The app is cached, but has no engine to fetch the tables.

	page.host.publish("/", dist)
	page.navigate("/?again")
	page.waitText("could not start")
	page.waitFor("navigator.serviceWorker.ready.then((registration) => registration.waiting)")
	page.awaitReload(func() { page.press("Try again") })
}

func TestLeavesOtherAppsOnTheOriginAlone(t *testing.T) {
	second := edition(t, "second")
	t.Parallel()
	outer := open(t, "")
	outer.waitOffline()
	outer.run(`caches.open("notes").then((cache) => cache.put("/notes/draft", new Response("milk")))`)

	// Both neighbours lie inside the scope of the copy at /.
	outer.host.publish("/notes/", site.Files{"index.html": []byte(`<link rel="icon" href="data:,">Shopping list`)})
	outer.host.publish("/beta/", dist)
	inner := outer.sibling()
	inner.navigate("/notes/")
	inner.waitText("Shopping list")
	inner.visit("/beta/")
	inner.waitOffline()
	before := outer.caches()

	outer.host.publish("/", second)
	outer.comeBack()
	outer.awaitReload(func() { outer.press(updateButton) })
	outer.wantEdition("second", second)
	if after := outer.caches(); len(before) != 3 || len(after) != 3 || !slices.Equal(after[:2], before[1:]) {
		t.Errorf("the caches went from %q to %q, want only the oldest replaced", before, after)
	}

	outer.tolerateFailedRequests()
	inner.stopServer()
	inner.reload()
	inner.wantEdition("", dist)
}
