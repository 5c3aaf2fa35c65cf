package widget

import (
	"strings"
	"testing"
)

func TestEachWayToCloseASheetTellsOnlyItsOwnListeners(t *testing.T) {
	var heard []string
	hear := func(event string) func() { return func() { heard = append(heard, event) } }
	s := &Sheets{Closed: hear("closed")}
	for want, closeIt := range map[string]func(){
		"dismissed":        s.Dismiss,
		"interrupted":      s.Interrupt,
		"closed":           s.Close,
		"action closed":    s.Closing(hear("action")),
		"dismissed closed": func() { s.Draw().(*dialog).Dismiss() },
	} {
		heard = nil
		s.Open(Sheet{Dismissed: hear("dismissed"), Interrupted: hear("interrupted")})
		closeIt()
		if s.IsOpen() {
			t.Errorf("%s: the sheet is still open", want)
		}
		s.Dismiss()
		s.Interrupt()
		if got := strings.Join(heard, " "); got != want {
			t.Errorf("heard %q, want %q", got, want)
		}
	}
}

func TestASheetThatOpensAsAnotherClosesStaysOpen(t *testing.T) {
	s := &Sheets{Closed: func() {}}
	next := s.Opener(func() Sheet { return Sheet{Title: "Next"} })
	for name, closeIt := range map[string]func(){"Dismiss": s.Dismiss, "Interrupt": s.Interrupt, "Closing": s.Closing(next)} {
		s.Open(Sheet{Dismissed: next, Interrupted: next})
		closeIt()
		if !s.IsOpen() || s.open.Title != "Next" {
			t.Errorf("after %s the sheet is %+v", name, s.open)
		}
	}
}
