//go:build !js

package e2e

import (
	"bytes"
	"fmt"
	"testing"
)

// lineGeometry describes the board of every length of line: its width, and the place of each piece.
const lineGeometry = `Array.from({length: 48}, (_, last) => {
	const board = document.querySelector(".line-view").appendChild(document.createElement("div"));
	board.className = "board line";
	board.style.setProperty("--size", last + 1);
	board.innerHTML = Array.from({length: last + 1}, (_, i) => '<span class="piece" style="--i:' + i + '"></span>').join("");
	const geometry = [board.offsetWidth, ...[...board.children].map((piece) => getComputedStyle(piece).translate)].join();
	board.remove();
	return geometry;
})`

func TestTheLineIsLaidOutAlikeWithoutRound(t *testing.T) {
	// Under another name the function is unknown to Chromium, in @supports too.
	src := sources
	src.Styles = bytes.ReplaceAll(src.Styles, []byte("round("), []byte("unknown("))
	files := build(t, src)
	t.Parallel()

	const longLine = "#line=20-8-20&vs=friend"
	current, old := open(t, longLine), newTab(t, emptyHost(t))
	old.host.publish("/", files)
	old.visit("/" + longLine)
	old.waitFor(inPlace)
	for _, size := range [][2]int64{{320, 568}, {360, 640}, {390, 844}, {844, 390}, {1280, 800}} {
		current.resize(size[0], size[1])
		old.resize(size[0], size[1])
		got := eval[[]string](old, lineGeometry)
		for i, wanted := range eval[[]string](current, lineGeometry) {
			want(t, fmt.Sprintf("a line of %d at %v", i+1, size), got[i], wanted)
		}
	}
}

func TestABrowserThatCannotParseTheLoaderIsToldSo(t *testing.T) {
	src := sources
	src.Loader = append([]byte("syntax of the future;"), src.Loader...)
	files := build(t, src)
	t.Parallel()

	p := newTab(t, emptyHost(t))
	p.host.publish("/", files)
	p.tolerate("SyntaxError")
	p.navigate("/")
	p.waitRole("alert", "too old for Double Corner")
	want(t, "a way past the message", p.offers("Try anyway"), false)
}

func TestAnOldBrowserIsToldSoAndMayGoOn(t *testing.T) {
	t.Parallel()
	p := newTab(t, newHost(t))
	for _, lacking := range []string{"1lh", "color-mix", ":has"} {
		p.beforeLoad(fmt.Sprintf(`CSS.supports = (...query) => !query.join().includes(%q)`, lacking))
		p.visit("/?" + lacking)
		p.waitRole("alert", "iOS 16.4, Safari 16.4, Chrome 111")
	}
	p.press("Try anyway")
	p.play("11-15")
}

func TestABrowserWithoutWebAssemblyIsToldSo(t *testing.T) {
	t.Parallel()
	p := newTab(t, newHost(t))
	p.beforeLoad("delete window.WebAssembly")
	p.navigate("/")
	p.waitRole("alert", "WebAssembly switched off")
}
