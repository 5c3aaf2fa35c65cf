package review

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/gameinfo"
	"doublecorner/app/internal/text"
)

func (r *review) title() string {
	heading := gameinfo.Heading{Details: gameinfo.DetailsOf(r.subject.Game), Kind: game.Checkers, Lineup: r.subject.Lineup}
	if heading.Lineup == nil && heading.First+heading.Second == "" {
		return text.In("title", "Review")
	}
	return text.Of("Review: {players}", text.Title(heading))
}

func (r *review) summary() string {
	found := len(r.findings.Mistakes)
	switch {
	case r.err != nil:
		return text.Of("The game could not be reviewed: {cause}.", text.Cause(r.err))
	case !r.finished && len(r.findings.Chances) <= len(r.moves):
		return text.Of("Going through the game…")
	case !r.finished:
		return text.Of("Looking closer at the turning points…")
	case len(r.moves) == 0:
		return text.Of("No moves have been played, so there is nothing to review.")
	case r.findings.Partial && found > 1:
		return text.Of("These mattered most, of at least {count} mistakes.", text.Number(found))
	case found == 0:
		return text.Of("The coach found no mistake.")
	case r.findings.Mistakes[found-1].Slip && r.decided():
		return text.Of("No single move lost this game. It went in small steps, and these cost most.")
	case r.findings.Mistakes[found-1].Slip:
		return text.Of("The position got worse in small steps, and these cost most.")
	case len(r.listed()) < found:
		return text.Of("These mattered most, of {count} mistakes.", text.Number(found))
	case !r.decided():
		return text.Plural(found, "The coach found one mistake.", "The coach found {n} mistakes.")
	}
	return text.Plural(found, "One move decided this game.", "This game turned on {n} moves.")
}

// decided reports whether the side that made the last mistake has lost, and stood to lose on the board.
func (r *review) decided() bool {
	const lostChance = 25
	chance, loss := r.findings.Chances[len(r.moves)], game.SecondWon
	if r.findings.Mistakes[len(r.findings.Mistakes)-1].Move.Side == game.Second {
		chance, loss = 100-chance, game.FirstWon
	}
	return chance < lostChance && (r.subject.Game.Tag("Result") == loss || len(r.subject.Game.End().Moves()) == 0)
}

// plyName is such as "Move 12, you" or "Move 3, Red". Plies count from 1, and moves are numbered as in the game's list.
func (r *review) plyName(ply int) string {
	if ply == 0 {
		return text.Of("At the start")
	}
	fromBlack := ply - 1 + int(game.CheckersSide(r.subject.Game.Start.Turn()))
	number, side := text.Number(fromBlack/2+1), game.Side(fromBlack%2)
	if r.isPlayer(side) {
		return text.Of("Move {number}, you", number)
	}
	return text.Of("Move {number}, {side}", number, text.Side(game.Checkers, side))
}
