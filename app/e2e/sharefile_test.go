//go:build !js

package e2e

import (
	_ "embed" // for the stand-in
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
)

//go:embed testdata/installed-iphone.js
var installedIPhoneScript string

func openInstalledOnIPhone(t *testing.T, setUp string) *tab {
	t.Helper()
	p := newTab(t, newHost(t))
	do(p, command(emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: iPhone}))
	p.beforeLoad(installedIPhoneScript + setUp)
	p.visit("/")
	return p
}

// saveByShareSheet takes up the offer of a file, whose name must fit a pattern, and returns its text.
func (p *tab) saveByShareSheet(pattern string) string {
	p.t.Helper()
	p.press("Save")
	p.waitFor(`phone.saved.length && !document.querySelector(".notice")`)
	saved := eval[[]struct{ Name, Text string }](p, "phone.saved.splice(0)")
	if fits, _ := path.Match(pattern, saved[0].Name); !fits || len(saved) != 1 {
		p.t.Errorf("saved %d files, the first as %q, want one as %q", len(saved), saved[0].Name, pattern)
	}
	return saved[0].Text
}

func TestAnInstalledIPhoneAppSavesThroughTheShareSheet(t *testing.T) {
	t.Parallel()
	p := openInstalledOnIPhone(t, "")
	showing("library", "No games yet")(p)
	p.dropFile("games.pdn", fmt.Sprintf("%q", collection))
	p.waitGames(2)

	p.press("More", "Export all games")
	p.waitStatus("is ready")
	want(t, "shares before the fresh tap", eval[int](p, "phone.shares"), 0)
	p.run(`phone.refusal = "AbortError"`)
	p.press("Save")
	p.waitFor("phone.shares === 1")
	want(t, "an alert after cancelling", p.text(".notice[role=alert]"), "")
	p.run(`phone.refusal = "DataError"`)
	p.press("Save")
	p.waitRole("alert", "was not saved")
	p.run(`phone.refusal = ""`)
	want(t, "games exported", strings.Count(p.saveByShareSheet("Double Corner games.pdn"), "[Black "), 2)

	p.run(`phone.shareable = /\.txt$/`)
	p.press("More", "Save a backup")
	backup := p.saveByShareSheet("Double Corner backup *.json.txt")
	want(t, "download links clicked", eval[int](p, "phone.downloads"), 0)

	other := open(t, "")
	showing("library", "No games yet")(other)
	other.press("More")
	other.pickFile("backup.json.txt", fmt.Sprintf("%q", backup))
	other.waitGames(2)
}

func TestAnInstalledIPhoneAppSavesFromTheSettingsSheet(t *testing.T) {
	t.Parallel()
	p := openInstalledOnIPhone(t, `localStorage.setItem("double-corner:/:settings", "damaged text")`)
	p.press("Dismiss", "Settings", "Export unopened data")
	want(t, "the file holds the data", strings.Contains(p.saveByShareSheet("*.json"), "damaged text"), true)

	p.run(`window.fetch = () => Promise.reject(new TypeError())`)
	p.press("Settings", "Export unopened data")
	p.waitRole("alert", "could not read it")
}
