package shell

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/browser"
)

// entry is what the app notes in an entry of the browser's history.
type entry string

const (
	// firstEntry is the one by which a visit began.
	firstEntry  entry = ""
	screenEntry entry = "screen"
	// overlayEntry lies on top while a sheet or the like is open, so that Back closes that and nothing else.
	overlayEntry entry = "sheet"
)

// history keeps the browser's history in step with the page. Going back takes the browser a moment, and whatever is
// asked meanwhile must wait.
type history struct {
	// due is set while the browser is going back. One that is asked too often may never do so.
	due     time.Time
	waiting []func()
}

func browserHistory() app.Value { return app.Window().Get("history") }

// write changes the history. Safari throws if that is done too often, and then only Back is the worse for it.
func write(method string, state entry, address string) {
	defer func() { _ = recover() }()
	browserHistory().Call(method, string(state), "", address)
}

func currentEntry() entry {
	if state := browserHistory().Get("state"); state.Truthy() {
		return entry(state.String())
	}
	return firstEntry
}

func (h *history) goingBack() bool {
	if !h.due.IsZero() && time.Now().After(h.due) {
		h.moved()
	}
	return !h.due.IsZero()
}

func (h *history) goBack() {
	const timeout = 5 * time.Second
	h.due = time.Now().Add(timeout)
	browserHistory().Call("back")
}

func (h *history) whenIdle(do func()) {
	if h.goingBack() {
		h.waiting = append(h.waiting, do)
	} else {
		do()
	}
}

// push adds an address, in place of a sheet that led to it.
func (h *history) push(address string) {
	h.whenIdle(func() {
		switch {
		case currentEntry() == overlayEntry:
			write("replaceState", screenEntry, address)
		case address != browser.Location(): // as it is after a double tap
			write("pushState", screenEntry, address)
		}
	})
}

// replace changes the address of the screen, under any sheet.
func (h *history) replace(address string) {
	h.setOverlay(false)
	h.whenIdle(func() { write("replaceState", currentEntry(), address) })
}

// setOverlay adds or removes the entry of a sheet.
func (h *history) setOverlay(open bool) {
	covered := currentEntry() == overlayEntry
	switch {
	case h.goingBack():
	case open && !covered:
		write("pushState", overlayEntry, browser.Location())
	case covered && !open:
		h.goBack()
	}
}

// moved hears that the browser has moved in its history, and reports whether the player made it.
func (h *history) moved() (byPlayer bool) {
	byPlayer, h.due = h.due.IsZero(), time.Time{}
	waiting := h.waiting
	h.waiting = nil
	for _, do := range waiting {
		h.whenIdle(do)
	}
	return byPlayer
}
