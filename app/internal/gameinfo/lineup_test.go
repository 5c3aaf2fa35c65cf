package gameinfo

import (
	"testing"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/engine/draughts/pdn"
)

func TestEveryLevelHasOneNameThatSurvivesAGameFile(t *testing.T) {
	levels := game.Checkers.Levels()
	if len(levels) != 18 || levels[6] != game.Easy || levels[12] != game.Medium || levels[17] != game.Hard || levels[0] != "level1" {
		t.Fatalf("the levels are %v", levels)
	}
	for i, level := range levels {
		lineup := &Lineup{Opponent: level, Player: game.Second}
		if read := LineupOf(lineup.Label(pdn.Game{})); int(level.Rung()) != i+1 || level.Validate(game.Checkers) != nil || read == nil || *read != *lineup {
			t.Errorf("%s is rung %d, and is read back as %+v", level, level.Rung(), read)
		}
	}
	for _, unknown := range []game.Opponent{"level0", "level19", "level7", "level+3", "level"} {
		if unknown.Validate(game.Checkers) == nil {
			t.Errorf("%s was taken for an opponent", unknown)
		}
	}
	if game.Level(3).Validate(game.Line) == nil {
		t.Error("the line has only three levels")
	}
}

func TestEveryBallotSurvivesAGameFile(t *testing.T) {
	for _, o := range opening.ThreeMove() {
		lineup := &Lineup{Opponent: game.Easy, Ballot: o.Ballot}
		if read := LineupOf(lineup.Label(pdn.Game{})); read == nil || *read != *lineup {
			t.Errorf("ballot %d is read back as %+v", o.Ballot, read)
		}
	}
}
