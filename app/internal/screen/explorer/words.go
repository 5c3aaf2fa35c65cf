package explorer

import (
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/text"
	"doublecorner/engine/line"
)

// verdict says who wins, and in a detail what else is known or why nothing is.
func (e *explorer) verdict() (verdict, detail string) {
	view := e.game.View()
	solution, solved := e.solution()
	switch {
	case view.Over():
		return text.Of("The game is over"), ""
	case solved:
		return describeValue(solution.Value), explain(solution, view.Status.Turn)
	case e.err != nil:
		return text.Of("Not solved"), text.Of("The solver could not answer: {cause}.", text.Cause(e.err))
	}
	return text.Of("Solving…"), text.Of("{millions} million positions so far.", text.Decimal(float64(e.progress.Positions)/1e6, 1))
}

// describeValue is such as "Pennies win in 12 moves". Moves are counted for both sides together.
func describeValue(v computer.Value) string {
	winner, known := v.Side()
	side := text.Side(game.Line, winner)
	switch {
	case !known:
		return text.Of("Too big to solve")
	case !v.Timed:
		return text.Of("{side} win", side)
	}
	return text.Plural(v.Plies, "{side} win in {n} move", "{side} win in {n} moves", side)
}

// explain says whether the side to move is in zugzwang, and what the solver had to leave open.
func explain(s computer.Solution, mover game.Side) string {
	if !s.Value.Known {
		return text.Of("This line needs more memory than the solver may use, and it never guesses. Play on to make it smaller.")
	}
	side := text.Side(game.Line, mover)
	zugzwang := map[line.Verdict]string{
		line.Yes:     text.Of("{side} are in zugzwang: they would win if they could pass.", side),
		line.No:      text.Of("{side} are not in zugzwang: having to move does not cost them the game.", side),
		line.Unknown: text.Of("Whether {side} are in zugzwang is too big to solve.", side),
	}[s.Zugzwang]
	if s.Value.Timed {
		return zugzwang
	}
	return text.Sentences(zugzwang, text.Of("The winner is certain, but the length of best play is too big to solve."))
}
