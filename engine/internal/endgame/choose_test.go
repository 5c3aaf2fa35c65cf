package endgame_test

import (
	"testing"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/endgame/playout"
	"doublecorner/engine/rules"
)

func firstChoice(tables *endgame.Tables) playout.Attacker {
	return func(game *rules.Game) (rules.Move, error) {
		return rules.Move(tables.Choices(board.Position(game.Position()), game.QuietPlies())[0].Move), nil
	}
}

func TestWonEndingsAreWon(t *testing.T) {
	tables, left := shipped(t), 60
	for start := range playout.WonEndings(tables, 1) {
		game, err := playout.Play(tables, start, firstChoice(tables))
		if err != nil || game.Outcome() != rules.WinFor(start.Turn()) {
			t.Fatalf("%v was not won: %v %v", start, game.Moves(), err)
		}
		left--
		if left == 0 {
			break
		}
	}
}

func TestTheDefenceHoldsAnAimlessAttacker(t *testing.T) {
	start := rules.Position(position(t, "B:WK1:BK29,K30"))
	game, err := playout.Play(shipped(t), start, func(g *rules.Game) (rules.Move, error) { return g.Position().Moves()[0], nil })
	if err != nil || game.Outcome() == rules.BlackWins {
		t.Errorf("won by %v: %v", game.Moves(), err)
	}
}

// The count is played out by the rules themselves, on both sides of the last one at which the win still fits.
func TestTheDrawCountSpoilsAWin(t *testing.T) {
	tables, start := shipped(t), position(t, "B:WK1:BK29,K30")
	spare := board.DrawPlies - tables.Verdict(start).Plies()
	for quiet, want := range map[int]endgame.Value{spare: endgame.Win, spare + 1: endgame.Draw} {
		if got := tables.Choices(start, quiet)[0].Value; got != want {
			t.Errorf("at a count of %d: got %v, want %v", quiet, got, want)
		}
		p, count := start, quiet
		for p.CanMove() && count < board.DrawPlies {
			m := tables.Choices(p, count)[0].Move
			count++
			if !p.Reversible(m) {
				count = 0
			}
			p = p.Play(m)
		}
		if won := !p.CanMove(); won != (want == endgame.Win) {
			t.Errorf("from a count of %d, play ended at %v with a count of %d", quiet, rules.Position(p), count)
		}
	}
}

func TestTheFirstChoiceKeepsTheValue(t *testing.T) {
	tables := shipped(t)
	for i, p := range sample(12) {
		quiet := i % board.DrawPlies
		if choices, want := tables.Choices(p, quiet), tables.Verdict(p).At(quiet); p.CanMove() && choices[0].Value != want {
			t.Errorf("%v at a count of %d: chose a %v in a %v", rules.Position(p), quiet, choices[0].Value, want)
		}
	}
}

// slips is the share of the moves in p that do not keep its value.
func slips(tables *endgame.Tables, p board.Position) (share float64) {
	var list board.List
	moves := p.Moves(&list)
	for _, m := range moves {
		if -tables.Value(p.Play(m)) != tables.Value(p) {
			share += 1 / float64(len(moves))
		}
	}
	return share
}

func TestTheFirstChoiceLeavesRoomToGoWrong(t *testing.T) {
	tables := shipped(t)
	first, average := map[endgame.Value]float64{}, map[endgame.Value]float64{}
	for _, p := range sample(20) {
		var sum, sound float64
		choices, value := tables.Choices(p, 0), tables.Value(p)
		for _, c := range choices {
			if c.Value == value {
				sum, sound = sum+slips(tables, p.Play(c.Move)), sound+1
			}
		}
		if sound > 1 {
			first[value] += slips(tables, p.Play(choices[0].Move))
			average[value] += sum / sound
		}
	}
	for _, value := range []endgame.Value{endgame.Draw, endgame.Loss} {
		if first[value] <= 1.25*average[value] {
			t.Errorf("in a %v the first choice leaves %.1f slips, and any sound move %.1f", value, first[value], average[value])
		}
	}
}

func BenchmarkChoices(b *testing.B) {
	tables, positions := shipped(b), sample(10)
	for i := 0; b.Loop(); i++ {
		tables.Choices(positions[i*37%len(positions)], 0)
	}
}
