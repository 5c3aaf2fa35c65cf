package rules_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"doublecorner/engine/rules"
)

func play(t *testing.T, game *rules.Game, moves ...string) {
	t.Helper()
	for _, text := range moves {
		m, err := game.Position().ParseMove(text)
		if err == nil {
			err = game.Play(m)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// shuffle plays the moves round and round, for so many plies.
func shuffle(t *testing.T, game *rules.Game, plies int, moves ...string) {
	t.Helper()
	play(t, game, slices.Repeat(moves, plies)[:plies]...)
}

func TestFortyQuietMovesEachDraw(t *testing.T) {
	game := rules.NewGame(position(t, "B:WK32:BK1"))
	shuffle(t, game, 79, "1-5", "32-28", "5-1", "28-32")
	if game.Outcome() != rules.InPlay {
		t.Fatal("the game ended before the 80th ply")
	}
	play(t, game, "28-32")
	if game.Outcome() != rules.Draw {
		t.Fatal("the 80th ply did not draw")
	}
	if game.Play(game.Position().Moves()[0]) == nil {
		t.Error("a move was accepted after the draw")
	}
	game.Undo()
	if game.Outcome() != rules.InPlay || game.QuietPlies() != 79 {
		t.Errorf("Undo left outcome %v and a draw count of %d", game.Outcome(), game.QuietPlies())
	}
}

func TestABlockingMoveWinsOnTheEightiethPly(t *testing.T) {
	game := rules.NewGame(position(t, "W:WK4:BK1,K3,11,12,15"))
	shuffle(t, game, 79, "4-8", "1-5", "8-4", "5-1")
	play(t, game, "3-8")
	if game.QuietPlies() != rules.DrawPlies || game.Outcome() != rules.BlackWins {
		t.Errorf("got outcome %v with a draw count of %d", game.Outcome(), game.QuietPlies())
	}
}

func TestOnlyAKingsStepAddsToTheDrawCount(t *testing.T) {
	game := rules.NewGame(position(t, "B:WK23,K32:BK10,12"))
	for _, step := range []struct {
		move  string
		count int
	}{{"10-14", 1}, {"32-28", 2}, {"12-16", 0}, {"23-18", 1}, {"14x23", 0}} {
		play(t, game, step.move)
		if game.QuietPlies() != step.count {
			t.Errorf("after %s the draw count is %d, want %d", step.move, game.QuietPlies(), step.count)
		}
	}
}

func TestRepetitionDrawsOnlyWhenAsked(t *testing.T) {
	game := rules.NewGame(position(t, "B:WK32:BK1"))
	shuffle(t, game, 8, "1-5", "32-28", "5-1", "28-32")
	if game.Repetitions() != 3 || game.Outcome() != rules.InPlay {
		t.Errorf("got %d repetitions and outcome %v", game.Repetitions(), game.Outcome())
	}
	game.DrawByRepetition(true)
	if game.Outcome() != rules.Draw {
		t.Error("the third time did not draw")
	}
	game.Undo()
	if game.Outcome() != rules.InPlay {
		t.Error("the second time drew")
	}
}

func TestAnIllegalMoveChangesNothing(t *testing.T) {
	game := rules.NewGame(rules.Start())
	for _, m := range []rules.Move{{}, position(t, doubleJump).Moves()[0]} {
		if game.Play(m) == nil || game.Position() != rules.Start() || game.Undo() {
			t.Errorf("%v was played", m)
		}
	}
}

func TestUndoRetracesAnyGame(t *testing.T) {
	type state struct {
		position rules.Position
		count    int
	}
	random := rand.New(rand.NewPCG(5, 0))
	for range 200 {
		game := rules.NewGame(rules.Start())
		var states []state
		for game.Outcome() == rules.InPlay {
			states = append(states, state{game.Position(), game.QuietPlies()})
			moves := game.Position().Moves()
			play(t, game, moves[random.IntN(len(moves))].String())
		}
		if p := game.Position(); len(p.Moves()) == 0 && game.Outcome() != rules.WinFor(p.Turn().Opponent()) {
			t.Fatalf("%v has outcome %v", p, game.Outcome())
		}
		for _, want := range slices.Backward(states) {
			if !game.Undo() || (state{game.Position(), game.QuietPlies()}) != want {
				t.Fatalf("Undo gave %v with count %d, want %v", game.Position(), game.QuietPlies(), want)
			}
		}
	}
}
