//go:build !js

package e2e

import (
	"cmp"
	"encoding/json"
	"errors"
	"iter"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

// traceEvent is one line of Chromium's trace. Its times are in microseconds.
type traceEvent struct {
	Name    string  `json:"name"`
	Phase   string  `json:"ph"`
	Process int     `json:"pid"`
	Thread  int     `json:"tid"`
	Start   float64 `json:"ts"`
	Elapsed float64 `json:"dur"`
	Busy    float64 `json:"tdur"`
}

type trace []traceEvent

// trace records every task, and every performance.measure, while a function runs.
func (p *tab) trace(while func()) trace {
	p.t.Helper()
	var events trace
	complete := make(chan error, 1)
	var fault error
	err := chromedp.Listen(p.ctx, func(event any) {
		switch event := event.(type) {
		case *tracing.EventDataCollected:
			for _, text := range event.Value {
				var e traceEvent
				fault = cmp.Or(fault, json.Unmarshal(text, &e))
				events = append(events, e)
			}
		case *tracing.EventTracingComplete:
			if event.DataLossOccurred {
				fault = errors.New("the trace overflowed")
			}
			complete <- fault
		}
	})
	if err != nil {
		p.t.Fatal(err)
	}
	do(p, command(tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{
		IncludedCategories: []string{"disabled-by-default-devtools.timeline", "blink.user_timing"},
		ExcludedCategories: []string{"*"},
	}}))
	while()
	do(p, command(tracing.End, cdp.Empty{}))
	if err := <-complete; err != nil {
		p.t.Fatal(err)
	}
	return slices.SortedStableFunc(slices.Values(events), func(a, b traceEvent) int { return cmp.Compare(a.Start, b.Start) })
}

// during yields each task that the measuring process began during a measure of that name, and whether it ran on the
// measuring thread.
func (t trace) during(measure string) iter.Seq2[traceEvent, bool] {
	const begin = "b"
	return func(yield func(traceEvent, bool) bool) {
		var latest traceEvent
		for _, e := range t {
			if e.Name == measure {
				latest = e
			}
			if e.Name == "RunTask" && latest.Phase == begin && e.Process == latest.Process && !yield(e, e.Thread == latest.Thread) {
				return
			}
		}
	}
}

// longestTask gives the measuring thread's longest task during a measure: in milliseconds on the clock, and in
// milliseconds of processor time, which other programs cannot stretch.
func (t trace) longestTask(measure string) (elapsed, busy float64) {
	for task, own := range t.during(measure) {
		if own {
			elapsed, busy = max(elapsed, task.Elapsed/1000), max(busy, task.Busy/1000)
		}
	}
	return elapsed, busy
}

// busy adds up the milliseconds of processor time that page and worker spent during a measure.
func (t trace) busy(measure string) (total float64) {
	for task := range t.during(measure) {
		total += task.Busy / 1000
	}
	return total
}
