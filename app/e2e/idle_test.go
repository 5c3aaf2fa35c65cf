//go:build !js

package e2e

import (
	"testing"
	"time"

	"doublecorner/engine/rules"
)

// watchTimers counts, as "woken", the timers that fire, the frames asked for and the messages that arrive in a page
// or a worker.
const watchTimers = `
	globalThis.woken = 0;
	for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
		const original = globalThis[name];
		globalThis[name] = (call, ...rest) => original((...args) => (woken++, call(...args)), ...rest);
	}
	addEventListener("message", () => woken++);
	for (const {prototype} of [MessagePort, Worker]) {
		const original = prototype.postMessage;
		prototype.postMessage = function (...args) { woken++; original.apply(this, args); };
	}`

// idleWork plays a move against the computer, and counts what wakes page and worker while it then waits for the next.
// The wait outlasts the time that the page allows its worker.
func (p *tab) idleWork() int {
	p.t.Helper()
	const settling, waiting = 2 * time.Second, 9 * time.Second
	p.waitOffline()
	worker := p.worker()
	p.run(watchTimers)
	worker.run(watchTimers)
	woken := func() int { return eval[int](p, "woken") + eval[int](worker, "woken") }
	p.play("11-15")
	p.waitToMove(rules.Black)
	time.Sleep(settling)
	before := woken()
	if before == 0 {
		p.t.Fatal("a move woke nothing, so the count is not working")
	}
	time.Sleep(waiting)
	return woken() - before + eval[int](p, "document.getAnimations().length")
}

func TestNothingRunsWhileTheAppWaitsForThePlayer(t *testing.T) {
	t.Parallel()
	want(t, "the timers, messages and animations", open(t, "").idleWork(), 0)
}

func BenchmarkIdle(b *testing.B) {
	report("Timers, messages and animations while waiting for the player", float64(open(b, "").idleWork()), "", 0)
}
