//go:build !js

package e2e

import (
	"fmt"
	"testing"
)

// timeSteps goes forward and back through a game by the keys. It marks each step in the trace, from the key until the
// frame after the new position.
const timeSteps = `(async () => {
	const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
	const fen = () => document.querySelector("[data-fen]").dataset.fen;
	for (const key of ["ArrowRight", "ArrowLeft", "ArrowRight", "ArrowLeft"]) {
		for (let step = 0; step < 40; step++) {
			const before = fen();
			const start = performance.now();
			document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
			do await frame(); while (fen() === before);
			await frame();
			performance.measure("step", {start});
		}
	}
})()`

// openStored opens a game from the library on the analysis board, with the engine off and no animation.
func openStored(b *testing.B, game string) (page *tab, opening span) {
	page = open(b, "#analysis")
	page.prefer("prefers-reduced-motion", "reduce")
	page.press("Engine")
	page.waitOffline()
	page.dropFile("backup.json", backupOf(game))
	page.waitGames(1)
	trace := page.trace(func() {
		page.run(`window.start = performance.now()`)
		page.timed(query(".game-list .row")+".click()", query("[data-word]"))
		page.run(`new Promise((done) => requestAnimationFrame(() => setTimeout(done))).then(() => void performance.measure("open", {start}))`)
	})
	return page, trace.spans("open")[0]
}

// stepCost is the mean processor time of a step in milliseconds, and the megabytes that the page holds afterwards.
func (p *tab) stepCost() (milliseconds, megabytes float64) {
	steps := p.trace(func() { p.run(timeSteps) }).spans("step")
	for _, step := range steps {
		milliseconds += step.busy / float64(len(steps))
	}
	if milliseconds == 0 {
		p.t.Fatal("the trace holds no step")
	}
	return milliseconds, p.ownBytes() / megabyte
}

func BenchmarkLargeGames(b *testing.B) {
	page, _ := openStored(b, branchingGame(0).String())
	shortStep, shortMemory := page.stepCost()
	page.close()
	report("A step in a game of 50 plies, in processor time", shortStep, "ms", noLimit)
	report("Memory of the page", shortMemory, "MB", noLimit)
	for _, large := range [][2]string{{"500 variations", branchingGame(500).String()}, {"30,000 plies", longGame(30_000)}} {
		page, opening := openStored(b, large[1])
		step, memory := page.stepCost()
		page.close()
		report(fmt.Sprintf("A step with %s (%d KB)", large[0], len(large[1])/1000), step/shortStep, "x", 2)
		report("Memory of the page", memory, "MB", noLimit)
		report("Longest task of the page in opening it, in processor time", opening.busiestTask, "ms", noLimit)
	}
}
