package play

import (
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/engine/pdn"
)

// PDN writes up a game of checkers.
func (v View) PDN() pdn.Game { return v.Match.transcribe(v.Match.mustReplay(), v.Ending) }

// transcribe gives a game on the line its tags alone.
func (m Match) transcribe(replayed *game.Game, ending game.Ending) (record pdn.Game) {
	if played, ok := replayed.Checkers(); ok {
		record.Start = played.Start()
		for _, move := range played.Moves() {
			record.Plies = append(record.Plies, pdn.Ply{Move: move})
		}
	} else {
		record.SetTag("Event", m.Kind.Words().Game)
	}
	if m.Ballot != 0 {
		record.SetTag("Event", m.Ballot.Name())
	}
	if m.Date != "" {
		record.SetTag("Date", m.Date)
	}
	record.SetTag("Black", m.name(game.First))
	record.SetTag("White", m.name(game.Second))
	record.SetTag("Result", result(ending))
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
