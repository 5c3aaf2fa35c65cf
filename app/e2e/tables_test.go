//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/site"
)

const progressBar = "progress, [role=progressbar]"

// withTables builds the site around made-up tables, which the engine will not open.
func withTables(t *testing.T, contents map[string]string) site.Files {
	t.Helper()
	src := sources
	src.Tables = site.Files{}
	for stem, content := range contents {
		src.Tables[stem+".bin"] = bytes.Repeat([]byte(content), 100_000)
	}
	return build(t, src)
}

func tableName(files site.Files, stem string) string { return nameOf(files, "tables/"+stem+"-") }

// tablesServed lists the stems of the tables requested so far, sorted.
func (h *host) tablesServed() []string {
	var stems []string
	for _, path := range h.served() {
		if name, found := strings.CutPrefix(path, "/tables/"); found {
			stem, _, _ := strings.Cut(name, "-")
			stems = append(stems, stem)
		}
	}
	return slices.Sorted(slices.Values(stems))
}

func (p *tab) waitIncomplete() {
	p.t.Helper()
	p.waitElement(`html[data-offline="incomplete"]`)
}

func TestPlayGoesOnWhileTablesArriveOrFail(t *testing.T) {
	files := withTables(t, map[string]string{"small": "s", "large": "large"})
	t.Parallel()
	page := newTab(t, emptyHost(t))
	page.tolerateFailedRequests()
	page.host.publish("/", files)
	large, drop := tableName(files, "large"), make(chan struct{})
	page.host.sabotage("/"+large, cutOff(files[large], drop))
	page.visit("/")
	page.waitElement(progressBar)
	page.play("11-15")
	page.waitState(stateMove)
	page.waitIncomplete()

	repair := page.host.sabotage("/"+large, answer(bytes.ToUpper(files[large])))
	close(drop)
	page.press("Try again")
	page.until("a second download", func() bool { return len(page.host.tablesServed()) == 3 })
	page.waitControl("Try again")
	page.waitIncomplete()

	repair()
	page.press("Try again")
	page.waitOffline()
	want(t, "the tables downloaded", page.host.tablesServed(), []string{"large", "large", "large", "small"})
}

func TestOnlyLostOrDamagedTablesAreDownloadedAgain(t *testing.T) {
	files := withTables(t, map[string]string{"damaged": "d", "empty": "", "lost": "l", "sound": "s"})
	t.Parallel()
	page := newTab(t, emptyHost(t))
	page.host.publish("/", files)
	page.visit("/")
	page.waitOffline()
	page.inCache(fmt.Sprintf(`cache.delete(%q)`, tableName(files, "lost")))
	page.inCache(fmt.Sprintf(`cache.put(%q, new Response("rot"))`, tableName(files, "damaged")))
	page.comeBack()
	page.waitIncomplete()

	page.reload()
	page.waitOffline()
	want(t, "the tables downloaded", page.host.tablesServed(), []string{"damaged", "damaged", "empty", "lost", "lost", "sound"})
}

func TestUpdateBringsItsChangedTablesOrNothing(t *testing.T) {
	first := withTables(t, map[string]string{"changed": "1", "same": "s"})
	second := withTables(t, map[string]string{"changed": "2", "same": "s"})
	t.Parallel()
	page := newTab(t, emptyHost(t))
	page.host.publish("/", first)
	page.visit("/")
	page.waitOffline()

	page.host.publish("/", second)
	repair := page.host.sabotage("/"+tableName(second, "changed"), http.NotFound)
	page.wantUpdateToFail("missing table")
	repair()
	page.comeBack()
	page.waitControl(updateButton)
	want(t, "the tables downloaded", page.host.tablesServed(), []string{"changed", "changed", "changed", "same"})

	page.stopServer()
	page.awaitReload(func() { page.press(updateButton) })
	page.waitOffline()
}
