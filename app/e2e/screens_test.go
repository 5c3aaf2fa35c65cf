//go:build !js

package e2e

import (
	_ "embed" // for the scripts in testdata
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"doublecorner/app/internal/site"
)

var shots = flag.String("shots", "", "also save a picture of every screen at every size in this `folder`")

//go:embed testdata/layout.js
var layoutScript string

// prepareInspection gives the page axe-core, layoutFaults and its fonts, and has Install offered.
func (p *tab) prepareInspection() {
	p.t.Helper()
	p.host.publish("/fonts/", site.Files{
		"narrow-400": roboto.read(p.t, "files/roboto-latin-400-normal.woff2"),
		"narrow-600": roboto.read(p.t, "files/roboto-latin-600-normal.woff2"),
		"narrow-700": roboto.read(p.t, "files/roboto-latin-700-normal.woff2"),
		"wide-400":   dejaVu.read(p.t, "ttf/DejaVuSans.ttf"),
		"wide-700":   dejaVu.read(p.t, "ttf/DejaVuSans-Bold.ttf"),
		"fixed-400":  dejaVu.read(p.t, "ttf/DejaVuSansMono.ttf"),
	})
	p.run(string(axeCore.read(p.t, "axe.min.js")) + ";" + layoutScript + "; loadFonts()")
	p.run(`dispatchEvent(new Event("beforeinstallprompt"))`)
}

func TestEveryScreenPassesAxeAndFitsEverySize(t *testing.T) {
	files := withPaddedLanguage(t)
	t.Parallel()
	for name, stops := range tours {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newTab(t, emptyHost(t))
			p.host.publish("/", files)
			p.visit("/")
			p.waitOffline()
			p.prepareInspection()
			for _, s := range stops {
				s.reach(p)
				p.inspect(s.name, "ru", padded)
			}
		})
	}
}

func (p *tab) inspect(screen string, languages ...string) {
	p.t.Helper()
	p.waitDrawn()
	check := func(how, faults string) {
		p.t.Helper()
		p.waitFor(`new Promise((done) => requestAnimationFrame(() => done(document.getAnimations().forEach((a) => a.finish()) ?? true)))`)
		if found := eval[[]string](p, faults); len(found) > 0 {
			p.t.Errorf("%s, %s: %q", screen, how, found)
		}
		if *shots != "" {
			file := filepath.Join(*shots, how+" "+screen+".png")
			if err := errors.Join(os.MkdirAll(*shots, 0o755), os.WriteFile(file, do(p, chromedp.CaptureScreenshot()), 0o644)); err != nil {
				p.t.Fatal(err)
			}
		}
	}
	const violations = `axe.run({resultTypes: ["violations"], %s}).then(({violations}) => violations.map((v) => v.id + " at " + v.nodes[0].html))`
	check("light", fmt.Sprintf(violations, `rules: {"target-size": {enabled: true}}`))
	p.prefer("prefers-color-scheme", "dark")
	// No other rule depends on the colours.
	check("dark", fmt.Sprintf(violations, `runOnly: ["cat.color"], rules: {"color-contrast-enhanced": {enabled: false}}`))
	for _, size := range [][2]int64{{390, 844}, {844, 390}, {1280, 800}, {320, 568}} {
		p.resize(size[0], size[1])
		check(fmt.Sprintf("%dx%d", size[0], size[1]), "layoutFaults()")
		p.prefer("prefers-color-scheme", "light")
	}
	for _, code := range languages {
		p.drawIn(code)
		check(code, "faultsInLanguage()") // in the wide font, and on the smallest phone
	}
	if len(languages) > 0 {
		p.drawIn("en")
	}
	p.run(`document.documentElement.style.fontSize = "200%"`)
	check("doubled", "layoutFaults()")
	p.run(`document.documentElement.style.fontSize = ""`)
	p.resize(390, 844)
}

func TestTheGameFitsEveryPhoneUnderAtMostTwoRows(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.prepareInspection()
	const misfits = `(() => {
		const screen = document.querySelector(".screen"), board = document.querySelector(".board").getBoundingClientRect();
		const above = [...screen.querySelectorAll("main > *")].filter((row) => row.offsetHeight && row.getBoundingClientRect().bottom <= board.top + 1);
		return [...layoutFaults(), screen.scrollHeight > screen.clientHeight && "it scrolls",
			innerWidth < innerHeight && (above.length > 2 || board.width < innerWidth) && above.length + " rows over " + board.width].filter(Boolean).join();
	})()`
	for _, stage := range [][]string{nil, {"More", "Resign"}} {
		p.press(stage...)
		for _, size := range [][2]int64{{320, 568}, {360, 640}, {375, 667}, {412, 780}, {430, 932}} {
			for _, held := range [][2]int64{size, {size[1], size[0]}} {
				p.resize(held[0], held[1])
				expect(p, fmt.Sprint("the faults at ", held, stage), misfits, "")
			}
		}
	}
}

func TestNoControlLiesUnderANotch(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	for _, phone := range []struct{ width, height, top, side, bottom int64 }{{390, 844, 47, 0, 34}, {844, 390, 0, 47, 21}} {
		p.resize(phone.width, phone.height)
		do(p, command(emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
			Insets: &emulation.SafeAreaInsets{Top: &phone.top, Left: &phone.side, Right: &phone.side, Bottom: &phone.bottom},
		}))
		for _, screen := range []stop{
			{"the game", showing(link(startFEN, "easy"), "Your move")},
			{"a sheet", func(p *tab) { p.press("vs Easy"); p.where("Play") }},
			{"the line", showing("line=8-1-8", "Dimes")}, {"analysis", showing("analysis", "Analysis")}, {"a lesson", showing("lesson=kings", "crowned")},
		} {
			screen.reach(p)
			expect(p, fmt.Sprint("what is hidden in ", screen.name, phone), fmt.Sprintf(`[...document.querySelectorAll("button:not(.panel *, .sheet-body *), .pinned button, .tall .answers button")].filter((button) => {
				const box = button.getBoundingClientRect();
				return button.checkVisibility() && (box.top < %d - 1 || box.left < %d - 1 || box.right > innerWidth - %[2]d + 1 || box.bottom > innerHeight - %d + 1);
			}).map((button) => button.ariaLabel ?? button.textContent).join()`, phone.top, phone.side, phone.bottom), "")
		}
	}
}

func TestNothingMovesForAPlayerWhoAsksForLessMotion(t *testing.T) {
	t.Parallel()
	p := openGame(t, "B:W14,22,25:B9,11,12", "medium")
	p.prefer("prefers-reduced-motion", "reduce")
	p.slowAnimations()
	p.play("9x18")
	p.waitReading("Moves", "1. 9x18 22x15x8")
	p.press("More")
	p.waitControl("Resign")
	want(t, "the animations", eval[int](p, "document.getAnimations().length"), 0)
}
