package review

import (
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/learn"
	"doublecorner/app/internal/play"
)

// View is a review as its screen draws it.
type View struct {
	Findings
	Board play.Board
	// Ply is the place on the graph, from 0 to Plies.
	Ply, Plies int
	Summary    string
	Working    bool
	Failed     bool
	// Listed are the mistakes to offer.
	Listed []Mistake

	// Focus is the mistake on the board, if any, and Line the play about it, of which Step moves are shown.
	Focus  *Mistake
	Line   []game.Move
	Step   int
	Better bool

	// Retry is set while the reader has a second try at the focus.
	Retry                          *learn.Exercise
	CanBack, CanForward, MoreToTry bool
}

// View describes the review.
func (r *Review) View() View {
	_, more := r.nextToTry()
	v := View{
		Findings: r.findings, Board: r.board, Ply: r.ply, Plies: len(r.moves),
		Summary: r.summary(), Working: r.cancel != nil, Failed: r.err != nil, Listed: r.listed(),
		Focus: r.focus, Line: r.line(), Step: r.step, Better: r.better,
		Retry: r.retry, CanBack: r.ply > 0, CanForward: r.ply < len(r.moves), MoreToTry: more,
	}
	if r.focus != nil {
		v.Ply, v.CanBack, v.CanForward = r.focus.Ply, r.step > 0, r.step < len(v.Line)
	}
	return v
}

func (r *Review) summary() string {
	switch found := len(r.findings.Mistakes); {
	case r.err != nil:
		return "The game could not be reviewed: " + r.err.Error() + "."
	case !r.finished && len(r.findings.Chances) <= len(r.moves):
		return "Going through the game…"
	case !r.finished:
		return "Looking closer at the turning points…"
	case len(r.moves) == 0:
		return "No moves have been played, so there is nothing to review."
	case r.findings.Partial && found > 1:
		return fmt.Sprintf("These mattered most, of at least %d mistakes.", found)
	case found == 0:
		return "No single move decided this game."
	case found == 1:
		return "One move decided this game."
	case len(r.listed()) < found:
		return fmt.Sprintf("These mattered most, of %d mistakes.", found)
	default:
		return fmt.Sprintf("This game turned on %d moves.", found)
	}
}

// Who names a ply, counted from 1, such as "Move 12, you" or "Move 3, Red". Moves are numbered as in the game's list.
func (r *Review) Who(ply int) string {
	if ply == 0 {
		return "At the start"
	}
	fromBlack := ply - 1 + int(game.CheckersSide(r.record.Start.Turn()))
	name := game.Checkers.Words().Sides[fromBlack%2]
	if r.isYou(game.Side(fromBlack % 2)) {
		name = "you"
	}
	return fmt.Sprintf("Move %d, %s", fromBlack/2+1, name)
}
