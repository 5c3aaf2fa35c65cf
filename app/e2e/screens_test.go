//go:build !js

package e2e

import (
	_ "embed" // for the scripts in testdata
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var shots = flag.String("shots", "", "also save a picture of every screen at every size in this `folder`")

//go:embed testdata/layout.js
var layoutScript string

// axe is axe-core's script, which npm fetches once into the build's cache.
var axe = sync.OnceValues(func() ([]byte, error) {
	const release = "axe-core@4.14.1"
	folder := filepath.Join("..", "..", ".cache", "tools", release)
	script := filepath.Join(folder, "node_modules", "axe-core", "axe.min.js")
	if _, err := os.Stat(script); err != nil {
		if output, err := exec.Command("npm", "install", "--prefix", folder, "--no-audit", "--ignore-scripts", release).CombinedOutput(); err != nil {
			return nil, fmt.Errorf("installing %s: %w: %s", release, err, output)
		}
	}
	return os.ReadFile(script)
})

func TestEveryScreenPassesAxeAndFitsEverySize(t *testing.T) {
	t.Parallel()
	script, err := axe()
	if err != nil {
		t.Fatal(err)
	}
	for name, stops := range tours {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, "")
			p.waitOffline()
			p.run(string(script) + ";" + layoutScript)
			for _, s := range stops {
				s.reach(p)
				p.inspect(s.name)
			}
		})
	}
}

func (p *tab) inspect(screen string) {
	p.t.Helper()
	check := func(how, faults string) {
		p.t.Helper()
		p.waitFor(`new Promise((done) => requestAnimationFrame(() => done(document.getAnimations().forEach((a) => a.finish()) ?? true)))`)
		if found := eval[[]string](p, faults); len(found) > 0 {
			p.t.Errorf("%s, %s: %q", screen, how, found)
		}
		if *shots != "" {
			if err := os.WriteFile(filepath.Join(*shots, how+" "+screen+".png"), do(p, chromedp.CaptureScreenshot()), 0o644); err != nil {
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
	p.run(`document.documentElement.style.fontSize = "200%"`)
	check("doubled", "layoutFaults()")
	p.run(`document.documentElement.style.fontSize = ""`)
	p.resize(390, 844)
}

func TestNoControlLiesUnderANotch(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	for _, phone := range []struct{ width, height, top, side, bottom int64 }{{390, 844, 47, 0, 34}, {844, 390, 0, 47, 21}} {
		p.resize(phone.width, phone.height)
		do(p, command(emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
			Insets: &emulation.SafeAreaInsets{Top: &phone.top, Left: &phone.side, Right: &phone.side, Bottom: &phone.bottom},
		}))
		for _, screen := range [][2]string{{link(startFEN, "easy"), "Your move"}, {"line=8-1-8", "Dimes"}, {"analysis", "Engine"}, {"lesson=kings", "crowned"}} {
			showing(screen[0], screen[1])(p)
			expect(p, fmt.Sprint("what is hidden in ", screen[0], phone), fmt.Sprintf(`[...document.querySelectorAll("button:not(.panel *)")].filter((button) => {
				const box = button.getBoundingClientRect();
				return box.top < %d - 1 || box.left < %d - 1 || box.right > innerWidth - %[2]d + 1 || box.bottom > innerHeight - %d + 1;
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
