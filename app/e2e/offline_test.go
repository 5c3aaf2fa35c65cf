//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"doublecorner/engine/rules"
)

// inCache runs JavaScript on the app's one cache, which it knows as "cache".
func (p *tab) inCache(script string) {
	p.t.Helper()
	p.run("caches.keys().then(([name]) => caches.open(name)).then((cache) => " + script + ")")
}

func TestStartsOfflineFromAnyPath(t *testing.T) {
	t.Parallel()
	for _, dir := range []string{"/", "/any/path/"} {
		t.Run(dir, func(t *testing.T) {
			t.Parallel()
			h := emptyHost(t)
			h.publish(dir, dist)
			page := newTab(t, h)
			page.visit(dir + link(startFEN, "friend"))
			page.play("11-15")
			fen := page.fen()
			page.waitOffline()
			for _, path := range h.served() {
				if !strings.HasPrefix(path, dir) {
					t.Errorf("the app asked for %s, outside %s", path, dir)
				}
			}

			page.stopServer()
			page.reload()
			for _, entry := range []string{"index.html", "?from=home-screen"} {
				page.visit(dir + entry)
				page.waitFEN(fen)
				page.waitOffline()
			}
		})
	}
}

func TestWholeGameWithTheServerStopped(t *testing.T) {
	t.Parallel()
	page := openGame(t, startFEN, "medium")
	page.waitOffline()
	page.stopServer()
	page.reload()
	page.playOut(1)
	if end := page.position(); end.Turn() != rules.Black || len(end.Moves()) > 0 {
		t.Errorf("random moves should lose to Medium, but the game ended at %s", end)
	}
}

func TestFirstVisitDownloadsTheBundleOnce(t *testing.T) {
	t.Parallel()
	page := newOrdinaryTab(t, newHost(t))
	page.visit("/")
	page.waitOffline()
	bundles := slices.DeleteFunc(page.host.served(), func(path string) bool { return path != "/"+bundleName(dist) })
	if len(bundles) != 1 {
		t.Errorf("the bundle was downloaded %d times", len(bundles))
	}
}

func TestFirstVisitShowsProgressAndSurvivesADroppedConnection(t *testing.T) {
	t.Parallel()
	page := newTab(t, newHost(t))
	page.tolerateFailedRequests()
	drop := make(chan struct{})
	repair := page.host.sabotage("/"+bundleName(dist), cutOff(sources.Bundle, drop))
	page.navigate("/")
	page.waitFor(`document.documentElement.style.getPropertyValue("--loaded") === "0.50"`)
	page.waitState(stateLoading)
	page.waitFor(query(liveBoard) + ".getBoundingClientRect().width > 300")

	close(drop)
	page.waitText("Check your connection")
	repair()
	page.awaitReload(func() { page.press("Try again") })
	page.waitOffline()
}

// Go replaces the prerendered page whole, which the browser's own count of layout shifts would not see.
func TestNothingMovesWhenTheProgramStarts(t *testing.T) {
	t.Parallel()
	page := newTab(t, newHost(t))
	arrive := make(chan struct{})
	repair := page.host.sabotage("/"+bundleName(dist), func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-arrive:
			answer(sources.Bundle)(w, r)
		case <-r.Context().Done():
		}
	})
	page.navigate("/")
	page.waitState(stateLoading)
	const places = `[...document.querySelectorAll("button")].map((button) => {
		const {x, y, width, height} = button.getBoundingClientRect();
		return [x, y, width, height].map(Math.round).join();
	}).join(" ")`
	prerendered := eval[string](page, places)
	close(arrive)
	repair()
	page.waitLive()
	want(t, "the places of the buttons", eval[string](page, places), prerendered)
}

func TestFirstVisitNamesAMissingFile(t *testing.T) {
	t.Parallel()
	page := newTab(t, newHost(t))
	page.tolerateFailedRequests()
	page.host.sabotage("/"+bundleName(dist), http.NotFound)
	page.navigate("/")
	page.waitText("404 for " + bundleName(dist))
}

func TestPlaysWithoutServiceWorkers(t *testing.T) {
	t.Parallel()
	page := newTab(t, newHost(t))
	page.beforeLoad("delete Navigator.prototype.serviceWorker")
	page.visit("/")
	page.play("11-15")
	page.waitState(stateMove)
}

func TestRefillsACacheThatAnotherAppDeleted(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.waitOffline()
	page.run("caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))")
	page.reload()
	page.waitOffline()
	page.stopServer()
	page.reload()
}

func TestMendsADamagedBundle(t *testing.T) {
	t.Parallel()
	page := open(t, "")
	page.waitOffline()
	page.inCache(fmt.Sprintf(`cache.put(%q, new Response("rot"))`, bundleName(dist)))
	page.navigate("/?again")
	page.waitText("could not start")
	page.waitOffline()
	page.awaitReload(func() { page.press("Try again") })
}

func TestPolicyRefusesOtherOrigins(t *testing.T) {
	t.Parallel()
	page, other := open(t, ""), newHost(t)
	page.tolerate("Content Security Policy")
	reached := eval[bool](page, `fetch("`+other.URL+`", {mode: "no-cors"}).then(() => true, () => false)`)
	if reached || len(other.served()) > 0 {
		t.Error("the page could reach another origin")
	}
}
