package puzzles

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"doublecorner/app/internal/chart"
	"doublecorner/app/internal/progress"
	"doublecorner/app/internal/puzzle"
	"doublecorner/app/internal/text"
	"doublecorner/app/internal/widget"
)

func (s *Screen) runIsOver() bool { return s.outcome == puzzle.Missed || s.outcome == puzzle.Hinted }

// shownRun is the run of the puzzle on the board, with that puzzle counted once it has been tried.
func (s *Screen) shownRun() progress.Run {
	if saved := s.progress.Progress().Run; saved.Number == s.run.Number {
		return saved
	}
	return s.run
}

// runControls offers no help until the run is over. The puzzle that ended it can then be played out.
func (s *Screen) runControls() []app.UI {
	view := s.exercise.View()
	if s.runIsOver() {
		return []app.UI{
			&widget.Button{Label: text.Of("Show the move"), Icon: widget.HintIcon, Disabled: !view.CanHint, Do: s.exercise.Reveal},
			&widget.Button{Label: text.Of("New run"), Icon: widget.ResumeIcon, Look: "primary", Do: s.serveRun},
		}
	}
	return []app.UI{
		&widget.Button{Label: text.Of("Give up"), Icon: widget.ResignIcon, Disabled: !view.CanHint, Do: s.exercise.Reveal},
		&widget.Button{Label: text.Of("Next"), Icon: widget.NextIcon, Look: widget.Only(view.Done, "primary"), Disabled: !view.Done, Taps: widget.OneTap, Do: s.serveRun},
	}
}

func (s *Screen) drawRun() app.UI {
	run, best, over := s.shownRun(), s.progress.Progress().BestRun, s.runIsOver()
	name, note := text.Of("This run"), text.Of("They get harder, and one miss ends the run.")
	switch {
	case over && run.Best:
		name, note = text.Of("A new best!"), text.Of("The run is over, and it is the one to beat.")
	case over && run.Solved == 0:
		name, note = text.Of("Run over"), text.Of("Each run has other puzzles. Try another.")
	case over:
		name, note = text.Of("Run over"), text.Of("Well played. This one comes back tomorrow.")
	case run.Best:
		note = text.Of("This is your best run yet.")
	case run.Solved > 0:
		note = text.Of("{count} more to beat your best.", text.Number(best-run.Solved+1))
	}
	return app.Div().Class("card record run", widget.Only(over, "over"), widget.Only(over && run.Best, "won")).Role("status").Body(
		chart.Figure(name, text.Of("{count} solved", text.Number(run.Solved)), chart.Best(best)), drawSteps(run.Solved, over), widget.Note(note),
	)
}

// drawSteps numbers the ten puzzles that the run is among.
func drawSteps(solved int, over bool) app.UI {
	steps := make([]app.UI, 10)
	for i := range steps {
		step := solved - solved%len(steps) + i
		steps[i] = app.Span().Class(widget.Only(step < solved, "done"), widget.Only(step == solved, "next"), widget.Only(step == solved && over, "missed")).Text(text.Number(step + 1))
	}
	return app.Div().Class("run-steps").Aria("hidden", "true").Body(steps...)
}
