package play

import (
	"fmt"

	"doublecorner/app/internal/game"
	"doublecorner/engine/coach"
	"doublecorner/engine/pdn"
)

// Lineup is who played a game on this device. It is stored in place of names, which are made from it when they are shown.
type Lineup struct {
	Opponent Opponent `json:"opponent"`
	// Player is the person's side against the computer.
	Player game.Side   `json:"player,omitempty"`
	Rung   coach.Rung  `json:"rung,omitempty"`
	Ballot game.Ballot `json:"ballot,omitempty"`
}

// Lineup is who plays the match.
func (m Match) Lineup() Lineup {
	if !m.Opponent.IsComputer() {
		return Lineup{Opponent: m.Opponent, Ballot: m.Ballot}
	}
	return Lineup{m.Opponent, m.Player, m.Rung, m.Ballot}
}

// You is the player's name in the record of a game against the computer.
const You = "You"

// Name is who plays a side, such as "You" or "Hard".
func (l Lineup) Name(kind game.Kind, side game.Side) string {
	switch {
	case !l.Opponent.IsComputer():
		return kind.Words().Sides[side]
	case side == l.Player:
		return You
	case l.Opponent == Matched:
		return fmt.Sprintf("%s %d", Matched.Name(), l.Rung)
	}
	return l.Opponent.Name()
}

// Label gives a game of checkers the names and the event that it lacks. A nil Lineup leaves it as it is.
func (l *Lineup) Label(record pdn.Game) pdn.Game {
	if l == nil {
		return record
	}
	labelled := record
	labelled.Tags = nil
	for _, tag := range []pdn.Tag{
		{Name: "Event", Value: l.Ballot.Name()},
		{Name: "Date"},
		{Name: "Black", Value: l.Name(game.Checkers, game.First)},
		{Name: "White", Value: l.Name(game.Checkers, game.Second)},
	} {
		if tag.Value != "" || record.Tag(tag.Name) != "" {
			labelled.SetTag(tag.Name, tag.Value)
		}
	}
	for _, tag := range record.Tags {
		if tag.Value != "" {
			labelled.SetTag(tag.Name, tag.Value)
		}
	}
	return labelled
}

// PDN writes up a game of checkers, with the players' names.
func (v View) PDN() pdn.Game { return new(v.Match.Lineup()).Label(v.Transcript()) }

// Transcript writes up a game of checkers as the library keeps it, without names.
func (v View) Transcript() pdn.Game { return v.Match.transcribe(v.Match.mustReplay(), v.Ending) }

// transcribe gives a game on the line its tags alone.
func (m Match) transcribe(replayed *game.Game, ending game.Ending) (record pdn.Game) {
	if played, ok := replayed.Checkers(); ok {
		record.Start = played.Start()
		for _, move := range played.Moves() {
			record.Plies = append(record.Plies, pdn.Ply{Move: move})
		}
	}
	if m.Date != "" {
		record.SetTag("Date", m.Date)
	}
	record.SetTag("Result", ending.Result())
	return record
}
