//go:build !js && screenshots

package e2e

import (
	"fmt"
	"net/url"
	"os"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"doublecorner/app/internal/site"
	"doublecorner/engine/line"
	"doublecorner/engine/rules"
)

const phoneWidth, phoneHeight = 360, 660

// TestScreenshots draws docs/screenshot.png: three phones side by side.
func TestScreenshots(t *testing.T) {
	pictures := site.Files{}
	shoot := func(colours, link string, pose func(*tab)) {
		page := newTab(t, newHost(t))
		page.resize(phoneWidth, phoneHeight, chromedp.EmulateScale(2))
		page.prefer("prefers-color-scheme", colours)
		page.visit("/" + link)
		page.waitOffline()
		pose(page)
		page.waitFor("document.getAnimations().every((animation) => animation.effect.getComputedTiming().endTime === Infinity)")
		pictures[fmt.Sprintf("%d.png", len(pictures))] = do(page, chromedp.CaptureScreenshot())
	}
	shoot("light", link(startFEN, "friend"), func(page *tab) {
		page.play("11-15", "22-18", "15x22", "25x18", "8-11", "29-25")
		page.tap(11)
		page.waitMarked(lit, 15, 16)
	})
	shoot("dark", "#line=4-1-4&vs=friend", func(page *tab) { page.playLineBest(10) })
	shoot("light", "", func(page *tab) {
		showing("review="+url.QueryEscape(lostGame), "One move decided")(page)
		page.press("Move 5, you")
		page.waitStatus("allows a shot")
	})

	if err := os.WriteFile("../docs/screenshot.png", sideBySide(t, pictures), 0o644); err != nil {
		t.Fatal(err)
	}
}

// playLineBest taps out Hard's moves for both sides of the line on the board, from dimes to move.
func (p *tab) playLineBest(plies int) {
	p.t.Helper()
	position, err := line.Parse(eval[string](p, query(liveBoard)+".dataset.line"), line.Compulsory)
	if err != nil {
		p.t.Fatal(err)
	}
	for range plies {
		choice, err := line.Choose(p.t.Context(), position, line.Hard, 0)
		if err != nil {
			p.t.Fatal(err)
		}
		for _, square := range choice.Move.Path() {
			p.tap(rules.Square(square))
		}
		position = position.Play(choice.Move)
		expect(p, "the line", query(liveBoard)+".dataset.line", position.String())
	}
}

// sideBySide frames the pictures 0.png, 1.png… on a clear ground, which suits a light page and a dark one.
func sideBySide(t *testing.T, pictures site.Files) []byte {
	t.Helper()
	const frame, gap = 6, 24
	count := int64(len(pictures))
	markup := fmt.Sprintf(`<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><style>
		body { display: flex; gap: %dpx; margin: 0 }
		img { width: %dpx; border: %dpx solid #4a433c; border-radius: 26px }
	</style>`, gap, phoneWidth, frame)
	for i := range count {
		markup += fmt.Sprintf(`<img src="%d.png">`, i)
	}
	pictures["index.html"] = []byte("<!doctype html>" + markup)

	page := newTab(t, emptyHost(t))
	page.host.publish("/", pictures)
	page.resize(count*(phoneWidth+2*frame+gap)-gap, phoneHeight+2*frame)
	do(page, command(emulation.SetDefaultBackgroundColorOverride, emulation.SetDefaultBackgroundColorOverrideParams{Color: &cdp.RGBA{}}))
	page.navigate("/")
	page.waitFor(`document.images.length && document.readyState === "complete"`)
	return do(page, chromedp.CaptureScreenshot())
}
