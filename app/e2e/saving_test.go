//go:build !js

package e2e

import (
	"testing"

	"doublecorner/engine/rules"
)

func TestClosingTheTabWhileTheComputerThinksLosesNothing(t *testing.T) {
	t.Parallel()
	profile := newTab(t, newHost(t))
	first := profile.sibling()
	first.holdAnswers()
	first.visit("/" + link(twoForOne, "hard"))
	first.play("17-14")
	first.waitState(stateThinking)
	first.close()

	second := profile.sibling()
	second.visit("/")
	second.waitReading("Moves", "1. … 17-14 2. 9x18")
	second.waitControl("vs Hard")
	second.press("Undo")
	second.waitFEN(twoForOne)
}

func TestTwoTabsShareOneGame(t *testing.T) {
	t.Parallel()
	first := openGame(t, startFEN, "friend")
	first.play("11-15")
	second := first.sibling()
	second.visit("/")
	second.play("22-18")
	first.waitReading("Moves", "1. 11-15 22-18")
}

func TestOtherSitesOnTheOriginKeepTheirOwnData(t *testing.T) {
	t.Parallel()
	page := openGame(t, twoForOne, "friend")
	// What another go-app site may keep, and go-app as published would delete.
	page.run(`localStorage.draft = JSON.stringify({Value: "milk", ExpiresAt: "2001-01-01T00:00:00Z"})`)
	page.host.publish("/beta/", dist)
	page.awaitReload(func() { page.navigate("/beta/") })
	page.waitFEN(startFEN)
	page.play("11-15")
	page.awaitReload(func() { page.navigate("/") })
	page.waitFEN(twoForOne)
	page.waitFor("localStorage.draft")
}

func TestPlayGoesOnWhenStorageIsBlocked(t *testing.T) {
	t.Parallel()
	page := newTab(t, newHost(t))
	page.beforeLoad(`Object.defineProperty(window, "localStorage", {configurable: true, get() { throw new DOMException("no", "SecurityError"); }})`)
	page.visit("/")
	page.play("11-15")
	page.waitToMove(rules.Black)
	page.waitRole("alert", "not being saved")
}

const tearLocalStorage = `for (const key of Object.keys(localStorage)) localStorage[key] = "{torn"`

// waitMirrored waits until IndexedDB has the second copy of every document.
func (p *tab) waitMirrored() {
	p.t.Helper()
	p.waitFor(stored("documents", "documents") + `.then((texts) => Object.values(localStorage).every((text) => texts.includes(text)))`)
}

func TestDamagedSavedDataIsSetAside(t *testing.T) {
	t.Parallel()
	page := openGame(t, twoForOne, "friend")
	page.waitMirrored()
	page.run(tearLocalStorage)
	page.run(`new Promise((done) => indexedDB.open("double-corner:/:documents").onsuccess = ({target: {result: database}}) => {
		const transaction = database.transaction("documents", "readwrite");
		for (const key of Object.keys(localStorage)) transaction.objectStore("documents").put("{torn", key.split(":").at(-1));
		transaction.oncomplete = () => done(database.close());
	})`)
	page.reload()
	page.waitRole("alert", "set aside unchanged")
	page.play("11-15")
	page.waitFor(`Object.values(localStorage).includes("{torn")`)
}

func TestADamagedDocumentIsRecoveredFromItsSecondCopy(t *testing.T) {
	t.Parallel()
	page := openGame(t, twoForOne, "friend")
	page.play("17-14")
	page.waitMirrored()
	page.run(tearLocalStorage)
	page.reload()
	page.waitRole("alert", "its second copy is in use")
	page.waitReading("Moves", "1. … 17-14")
	page.waitFor(`Object.values(localStorage).includes("{torn")`)
}
