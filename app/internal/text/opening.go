package text

import (
	"doublecorner/app/internal/computer"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/engine/draughts"
)

// Ballot is such as "Ballot 13: Edinburgh", and empty for a game with a free start.
func Ballot(ballot opening.Ballot) string {
	switch {
	case ballot == 0:
		return ""
	case ballot.ElevenMan():
		return Of("11-man ballot")
	}
	return Opening(opening.Opening{Name: ballot.Name(), Ballot: ballot})
}

// Opening is such as "Cross", "Ballot 13: Edinburgh" or "Glasgow, from ballot 126", and empty if it has no name.
func Opening(named opening.Opening) string {
	switch {
	case named.Ballot == 0 || named.Name == "":
		return named.Name
	case named.Name != named.Ballot.Name():
		return Of("{opening}, from ballot {number}", named.Name, Number(named.Ballot))
	}
	return Of("Ballot {number}: {opening}", Number(named.Ballot), named.Name)
}

// Value is such as "+0.25", in men and for the first side, or "Red wins".
func Value(line computer.Line) string {
	kind := game.Checkers
	if len(line.Moves) > 0 {
		kind = game.KindOf(line.Moves[0].Rules)
	}
	switch line.Outcome {
	case draughts.FirstWins:
		return Of("{side} wins", Side(kind, game.First))
	case draughts.SecondWins:
		return Of("{side} wins", Side(kind, game.Second))
	case draughts.Draw:
		return Of("Draw")
	case draughts.InPlay:
	}
	men := Decimal(float64(line.Score)/100, 2)
	if line.Score > 0 {
		return "+" + men
	}
	return men
}
