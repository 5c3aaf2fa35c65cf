package analysis

import (
	"fmt"
	"math"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine"
	"doublecorner/engine/rules"
)

// Analyst is the engine. Like a play.Thinker it returns at once, and reports between taps.
type Analyst interface {
	Analyse(record game.Record, report func(Opinion), done func(error)) play.Cancel
}

// Opinion is the engine's best lines so far, the best first.
type Opinion struct {
	Lines []Line
	// Depth is zero if the endgame tables know the result.
	Depth int
}

// Line is a move and the best play known after it.
type Line struct {
	Moves   []game.Move
	Outcome rules.Outcome
	Score   engine.Score
}

// Describe puts the engine's analysis of a position in the app's terms.
func Describe(analysis engine.Analysis, turn rules.Side) Opinion {
	opinion := Opinion{Depth: analysis.Depth}
	for _, line := range analysis.Lines {
		opinion.Lines = append(opinion.Lines, Line{game.CheckersLine(line.Moves, turn), line.Outcome, line.Score})
	}
	return opinion
}

// Value is such as "+0.25", in men and for Black, or "Red wins".
func (l Line) Value() string {
	switch l.Outcome {
	case rules.BlackWins:
		return "Black wins"
	case rules.RedWins:
		return "Red wins"
	case rules.Draw:
		return "Draw"
	case rules.InPlay:
	}
	if l.Score == 0 {
		return "0.00"
	}
	return fmt.Sprintf("%+.2f", float64(l.Score)/100)
}

// Share is Black's part of the evaluation bar. Only a proved win fills it.
func (l Line) Share() play.Percent {
	const reach, scale = 46, 150
	switch l.Outcome {
	case rules.BlackWins:
		return 100
	case rules.RedWins:
		return 0
	case rules.Draw, rules.InPlay:
	}
	return play.Percent(math.Round(50 + reach*math.Tanh(float64(l.Score)/scale)))
}

// advice is the engine's part in a board.
type advice struct {
	analyst Analyst
	// attended is set while someone can see the board.
	attended bool
	cancel   play.Cancel
	opinion  Opinion
	finished bool
	err      error
}

// Attend lets the engine think only while the board can be seen.
func (b *Board) Attend(seen bool) {
	b.attended = seen
	b.consult()
}

// SetEngine switches the engine on or off.
func (b *Board) SetEngine(on bool) {
	b.state.Cursor.EngineOff = !on
	b.forget()
	b.consult()
	b.saveCursor()
}

// consult starts or stops the engine, as the state of the board calls for.
func (b *Board) consult() {
	view := b.table.View()
	switch wanted := b.attended && !b.state.Cursor.EngineOff && !b.finished && !view.Ending.Over(); {
	case !wanted:
		b.stop()
	case b.cancel == nil:
		b.cancel = b.analyst.Analyse(view.Match.Record,
			func(opinion Opinion) { b.opinion = opinion },
			func(err error) { b.cancel, b.finished, b.err = nil, true, err },
		)
	}
}

func (a *advice) stop() {
	if a.cancel != nil {
		a.cancel()
		a.cancel = nil
	}
}

// forget drops what the engine said of a position that is no longer shown.
func (a *advice) forget() {
	a.stop()
	a.opinion, a.finished, a.err = Opinion{}, false, nil
}

// summary says where the opinion comes from.
func (a *advice) summary() string {
	switch {
	case a.err != nil:
		return "It could not answer: " + a.err.Error() + "."
	case len(a.opinion.Lines) > 0 && a.opinion.Depth == 0:
		return "Exact, from the endgame tables"
	case a.cancel != nil && len(a.opinion.Lines) == 0:
		return "Thinking…"
	case a.cancel != nil:
		return fmt.Sprintf("Depth %d, thinking…", a.opinion.Depth)
	case len(a.opinion.Lines) > 0:
		return fmt.Sprintf("Depth %d", a.opinion.Depth)
	}
	return ""
}
