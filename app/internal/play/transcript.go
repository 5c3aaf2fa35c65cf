package play

import (
	"fmt"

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
	record.SetTag("Result", ending.Result())
	return record
}

// You is the player's name in the record of a game against the computer.
const You = "You"

// name is who plays a side, such as "You" or "Hard".
func (m Match) name(side game.Side) string {
	switch {
	case !m.Opponent.IsComputer():
		return m.Kind.Words().Sides[side]
	case side == m.Player:
		return You
	case m.Opponent == Matched:
		return fmt.Sprintf("%s %d", Matched.Name(), m.Rung)
	}
	return m.Opponent.Name()
}
