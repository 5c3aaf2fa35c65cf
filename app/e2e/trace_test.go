//go:build !js

package e2e

import (
	"cmp"
	"encoding/json"
	"errors"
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

// span is the work that began during one performance.measure, in milliseconds. Other programs can stretch time on the
// clock, but not processor time.
type span struct {
	busy                     float64 // processor time of page and worker together
	longestTask, busiestTask float64 // of the page's thread, on the clock and in processor time
}

// spans sums up each measure of a name.
func (t trace) spans(measure string) []span {
	const begin = "b"
	var spans []span
	var latest traceEvent
	for _, e := range t {
		switch {
		case e.Name == measure:
			if latest = e; e.Phase == begin {
				spans = append(spans, span{})
			}
		case e.Name == "RunTask" && latest.Phase == begin && e.Process == latest.Process:
			s := &spans[len(spans)-1]
			s.busy += e.Busy / 1000
			if e.Thread == latest.Thread {
				s.longestTask, s.busiestTask = max(s.longestTask, e.Elapsed/1000), max(s.busiestTask, e.Busy/1000)
			}
		}
	}
	return spans
}
