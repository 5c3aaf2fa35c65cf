//go:build !js

package e2e

import (
	"encoding/json"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

// memory is the megabytes that the page and its worker hold together. Wasm memory never shrinks, so its part is the
// peak so far.
func (p *tab) memory() float64 {
	p.t.Helper()
	worker := p.worker()
	defer worker.close()
	return (p.ownBytes() + worker.ownBytes()) / megabyte
}

// worker attaches to the engine's worker, to run scripts there.
func (p *tab) worker() *tab {
	p.t.Helper()
	targets, err := chromedp.Targets(p.ctx)
	if err != nil {
		p.t.Fatal(err)
	}
	for _, info := range targets {
		if info.Type == "worker" && strings.HasPrefix(info.URL, p.host.URL+"/") {
			ctx, detach := chromedp.NewContext(p.ctx, chromedp.WithTargetID(info.TargetID), chromedp.WithDetachOnCancel())
			p.t.Cleanup(detach)
			if err := chromedp.Do(ctx); err != nil {
				p.t.Fatalf("attaching to the worker: %v", err)
			}
			return &tab{t: p.t, ctx: ctx, close: detach}
		}
	}
	p.t.Fatal("the page has no worker")
	return nil
}

// ownBytes adds up one thread's wasm memory and, after a collection, its JavaScript and DOM heaps. The browser's own
// total, performance.measureUserAgentSpecificMemory, leaves wasm memory out.
func (p *tab) ownBytes() float64 {
	p.t.Helper()
	memories := do(p, command(runtime.QueryObjects, runtime.QueryObjectsParams{PrototypeObjectID: p.element("WebAssembly.Memory.prototype")}))
	sum := do(p, command(runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		ObjectID:            memories.Objects.ObjectID,
		FunctionDeclaration: "function () { return this.reduce((sum, memory) => sum + memory.buffer.byteLength, 0) }",
	}))
	var wasm float64
	if err := json.Unmarshal(sum.Result.Value, &wasm); err != nil || wasm == 0 {
		p.t.Fatalf("found no wasm memory (error %v)", err)
	}
	heap := do(p, command(runtime.GetHeapUsage, cdp.Empty{}))
	return wasm + heap.UsedSize + heap.EmbedderHeapUsedSize + heap.BackingStorageSize
}
