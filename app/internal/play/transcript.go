package play

import (
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
)

// PDN writes up a game of checkers.
func (v View) PDN() pdn.Game {
	played, _ := v.Match.mustReplay().Checkers()
	record := pdn.Game{Start: played.Start()}
	for _, move := range played.Moves() {
		record.Plies = append(record.Plies, pdn.Ply{Move: move})
	}
	if v.Match.Ballot != 0 {
		record.SetTag("Event", v.Match.Ballot.Name())
	}
	record.SetTag("Black", v.Match.name(game.First))
	record.SetTag("White", v.Match.name(game.Second))
	record.SetTag("Result", result(v.Ending))
	return record
}

// name is who plays a side, such as "You" or "Hard".
func (m Match) name(side game.Side) string {
	switch level := string(m.Opponent); {
	case !m.Opponent.IsComputer():
		return m.Kind.Words().Sides[side]
	case side != m.Player:
		return strings.ToUpper(level[:1]) + level[1:]
	}
	return "You"
}

func result(ending game.Ending) string {
	switch {
	case !ending.Over():
		return "*"
	case ending.Drawn():
		return "1/2-1/2"
	}
	return [...]string{game.First: "1-0", game.Second: "0-1"}[ending.Winner]
}
