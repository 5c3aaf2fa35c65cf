package worker

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"doublecorner/app/internal/archive"
	"doublecorner/app/internal/tables"
)

// garbagePercent is low because the heap is mostly large tables: the default would let it double, and never give it back.
const garbagePercent = 10

// Run is the whole life of the bundle inside a Web Worker.
func Run(games *archive.Archive) {
	debug.SetGCPercent(garbagePercent)
	self, published := js.Global(), tables.Published()
	server := NewServer(published, func(message string) { self.Call("postMessage", message) }, eventLoopYield())
	server.Host(games)
	self.Set("onmessage", onMessage(server.Receive))
	published.Restore()
	server.Serve(context.Background())
}

// eventLoopYield returns a function that waits for one turn of the event loop.
// It posts to itself because browsers stretch a timer of no length to 4 ms.
func eventLoopYield() func() {
	channel := js.Global().Get("MessageChannel").New()
	turned := make(chan struct{}, 1)
	channel.Get("port1").Set("onmessage", onMessage(func(string) { turned <- struct{}{} }))
	return func() {
		channel.Get("port2").Call("postMessage", "")
		<-turned
	}
}

// StartInBrowser is the Starter of a real Web Worker, which the loader makes from the page's own compiled bundle.
func StartInBrowser(receive func(message string), failed func()) Port {
	w := webWorker{
		worker:    js.Global().Get("doubleCorner").Call("startWorker"),
		onMessage: onMessage(receive),
		onError:   js.FuncOf(func(js.Value, []js.Value) any { failed(); return nil }),
	}
	w.worker.Set("onmessage", w.onMessage)
	w.worker.Set("onerror", w.onError)
	return w
}

type webWorker struct {
	worker             js.Value
	onMessage, onError js.Func
}

func (w webWorker) Post(message string) { w.worker.Call("postMessage", message) }

func (w webWorker) Close() {
	w.worker.Set("onmessage", nil)
	w.worker.Set("onerror", nil)
	w.worker.Call("terminate")
	w.onMessage.Release()
	w.onError.Release()
}

func onMessage(receive func(string)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		receive(args[0].Get("data").String())
		return nil
	})
}
