package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// entry is what the app notes in an entry of the browser's history. The entry by which a visit began has none.
type entry string

const (
	screenEntry entry = "screen"
	// sheetEntry lies on top while a sheet is open, so that Back closes the sheet and nothing else.
	sheetEntry entry = "sheet"
)

// trail keeps the browser's history in step with the page. Going back takes the browser a moment, and whatever is
// asked meanwhile must wait its turn.
type trail struct {
	// due is set while the browser is going back. One that is asked too often may never do so.
	due     time.Time
	waiting []func()
}

func history() app.Value { return app.Window().Get("history") }

// write changes the history. Safari throws if that is done too often, and then only Back is the worse for it.
func write(method string, state entry, address string) {
	defer func() { _ = recover() }()
	history().Call(method, string(state), "", address)
}

func location() string { return app.Window().Get("location").Get("href").String() }

func currentEntry() entry {
	if state := history().Get("state"); state.Truthy() {
		return entry(state.String())
	}
	return ""
}

func (t *trail) returning() bool {
	if !t.due.IsZero() && time.Now().After(t.due) {
		t.popped()
	}
	return !t.due.IsZero()
}

func (t *trail) goBack() {
	const patience = 5 * time.Second
	t.due = time.Now().Add(patience)
	history().Call("back")
}

func (t *trail) inTurn(do func()) {
	if t.returning() {
		t.waiting = append(t.waiting, do)
	} else {
		do()
	}
}

// push adds an address, in place of a sheet that led to it.
func (t *trail) push(address string) {
	t.inTurn(func() {
		switch {
		case currentEntry() == sheetEntry:
			write("replaceState", screenEntry, address)
		case address != location(): // as it is after a double tap
			write("pushState", screenEntry, address)
		}
	})
}

// replace changes the address of the screen, under any sheet.
func (t *trail) replace(address string) {
	t.cover(false)
	t.inTurn(func() { write("replaceState", currentEntry(), address) })
}

// cover adds or removes the entry of a sheet.
func (t *trail) cover(open bool) {
	switch covered := currentEntry() == sheetEntry; {
	case t.returning():
	case open && !covered:
		write("pushState", sheetEntry, location())
	case covered && !open:
		t.goBack()
	}
}

// popped hears that the browser has moved in its history, and reports whether the player made it.
func (t *trail) popped() (byPlayer bool) {
	byPlayer, t.due = t.due.IsZero(), time.Time{}
	waiting := t.waiting
	t.waiting = nil
	for _, do := range waiting {
		t.inTurn(do)
	}
	return byPlayer
}
