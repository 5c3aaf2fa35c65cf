// Package notice holds the messages that a screen shows until they are dealt with, or have been read.
package notice

import (
	"slices"
	"time"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/browser"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

const (
	// maxShown keeps a run of problems from hiding the board.
	maxShown = 3
	// A passing notice stays for noticeTime, for letterTime more for each letter, and for actionTime more if it has an action.
	noticeTime = 3 * time.Second
	letterTime = 70 * time.Millisecond
	actionTime = 10 * time.Second
)

// Notice is a message, with at most one thing to do about it.
type Notice struct {
	Message string
	Problem bool
	// Passing is set if the notice goes by itself, or before that with the next screen or link.
	Passing bool
	// Action, if there is one, labels a button that closes the notice and calls Do.
	Action string
	Do     func()

	timer *time.Timer
}

func (n Notice) lifetime() time.Duration {
	lifetime := noticeTime + time.Duration(utf8.RuneCountInString(n.Message))*letterTime
	if n.Do != nil {
		lifetime += actionTime
	}
	return lifetime
}

// List is the notices that are shown, the oldest first.
type List struct {
	dispatch browser.Dispatch
	notices  []Notice
}

// NewList returns an empty list.
func NewList(dispatch browser.Dispatch) *List { return &List{dispatch: dispatch} }

// Post shows a notice, in place of any with the same message.
func (l *List) Post(n Notice) {
	l.Dismiss(n.Message)
	if n.Passing {
		expire := func() { l.remove(func(shown Notice) bool { return shown.timer == n.timer }) }
		n.timer = time.AfterFunc(n.lifetime(), func() { l.dispatch(expire) })
	}
	l.notices = append(l.notices, n)
	l.notices = l.notices[max(0, len(l.notices)-maxShown):]
}

// Problem shows a problem until the player dismisses it.
func (l *List) Problem(message string) { l.Post(Notice{Message: message, Problem: true}) }

// PassingProblem shows for a moment a problem that has done no harm.
func (l *List) PassingProblem(message string) {
	l.Post(Notice{Message: message, Problem: true, Passing: true})
}

// News shows good news for a moment.
func (l *List) News(message string) { l.Post(Notice{Message: message, Passing: true}) }

// OfferUndo says what has been done, and offers to take it back.
func (l *List) OfferUndo(message string, undo func()) {
	l.Post(Notice{Message: message, Passing: true, Action: text.In("a deletion", "Undo"), Do: undo})
}

// Dismiss removes the notice with a message.
func (l *List) Dismiss(message string) { l.remove(func(n Notice) bool { return n.Message == message }) }

// DismissPassing removes the passing notices.
func (l *List) DismissPassing() { l.remove(func(n Notice) bool { return n.Passing }) }

func (l *List) remove(gone func(Notice) bool) {
	for _, n := range l.notices {
		if gone(n) && n.Passing {
			n.timer.Stop()
		}
	}
	l.notices = slices.DeleteFunc(l.notices, gone)
}

// Draw returns an element for each notice, the latest first.
func (l *List) Draw() []app.UI {
	elements := widget.Each(l.notices, l.draw)
	slices.Reverse(elements)
	return elements
}

func (l *List) draw(_ int, n Notice) app.UI {
	role := "status"
	if n.Problem {
		role = "alert"
	}
	return app.Div().Class("notice", widget.Only(n.Problem, "problem")).Role("%s", role).Body(
		widget.Paragraph(n.Message),
		widget.When(n.Do != nil, &widget.Button{Label: n.Action, Look: "primary", Do: func() {
			l.Dismiss(n.Message)
			n.Do()
		}}),
		widget.IconButton(text.Of("Dismiss"), widget.CloseIcon, func() { l.Dismiss(n.Message) }),
	)
}

// Offer draws a notice that is in no list, but stays for as long as something is so.
func Offer(message, action string, accept, later func()) app.UI {
	return app.Div().Class("notice").Role("status").Body(
		widget.Paragraph(message),
		&widget.Button{Label: action, Look: "primary", Do: accept},
		widget.IconButton(text.Of("Later"), widget.CloseIcon, later),
	)
}
