package ui

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

// exerciseDesk has an exercise's board, caption and help. The caller adds the title and the way on.
func (p *Page) exerciseDesk(e *learn.Exercise, labels play.Labels, heading string) desk {
	scene := e.View()
	undo := &button{Label: "Undo", Icon: undoIcon, Disabled: !scene.CanUndo, Do: e.Undo}
	if scene.Wrong {
		undo.Label, undo.Look, undo.Taps = "Take back", "primary", oneTap
	}
	return desk{
		// Another exercise has other pieces, which must not slide in from the places of the last.
		stage: &keyed{Key: fmt.Sprintf("%p", e), Focus: firstStop, Draw: func() app.UI {
			return p.liveBoard(e.Board(), labels, e)
		}},
		panel: []app.UI{
			app.P().Class("heading").Text(heading),
			app.Div().Class("prompt", only(scene.Wrong, "wrong"), only(scene.Done, "done")).Role("status").Body(
				when(scene.Wrong || scene.Done, map[bool]icon{true: tickIcon, false: closeIcon}[scene.Done].draw()),
				app.P().Body(unbroken(relabel(scene.Caption, labels))...),
			),
			app.P().Class("note").Role("status").Text(scene.Aside),
		},
		controls: []app.UI{
			&button{Label: "Hint", Icon: hintIcon, Disabled: !scene.CanHint, Do: e.Hint},
			undo,
			&button{Label: "Start again", Icon: resumeIcon, Do: e.Restart},
		},
	}
}

// onward is the button that leaves an exercise for the next. It skips one that is not done.
func onward(e *learn.Exercise, label string, do func()) app.UI {
	if e.View().Done {
		return &button{Label: label, Icon: nextIcon, Look: "primary", Taps: oneTap, Do: do}
	}
	return &button{Label: "Skip", Icon: nextIcon, Taps: oneTap, Do: do}
}
