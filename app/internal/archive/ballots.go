package archive

import (
	"context"

	"doublecorner/app/internal/archive/gameset"
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
)

// BallotRecord is how the player has done against the computer in a three-move opening, drawn or freely reached.
type BallotRecord struct{ Wins, Draws, Losses int }

// BallotRecords has a record for each of [opening.ThreeMove], from the finished games that the library holds.
func (a *Archive) BallotRecords(context.Context, Nothing) ([]BallotRecord, error) {
	if err := a.read(); err != nil {
		return nil, err
	}
	openings := opening.ThreeMove()
	records, byKey := make([]BallotRecord, len(openings)), map[gameset.Key]*BallotRecord{}
	for i, o := range openings {
		byKey[gameset.KeyOf(o.Position())] = &records[i]
	}
	for _, e := range a.listed {
		if record := byKey[e.KeyAfter(len(openings[0].Moves))]; record != nil && e.Lineup != nil && e.Lineup.Opponent.IsComputer() {
			record.count(e.Result(), e.Lineup.Player)
		}
	}
	return records, nil
}

func (r *BallotRecord) count(result string, player game.Side) {
	wins := [...]string{game.First: game.FirstWon, game.Second: game.SecondWon}
	switch result {
	case wins[player]:
		r.Wins++
	case wins[player.Opponent()]:
		r.Losses++
	case game.Tied:
		r.Draws++
	}
}
