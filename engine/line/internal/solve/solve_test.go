package solve

import (
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine/line/internal/board"
)

// plain is the search that every shortcut is held against: a map, and the rules alone.
type plain map[board.Board]Score

func (memo plain) score(b board.Board) Score {
	best, ok := memo[b]
	if !ok {
		best = Lost
		for moves := b.Moves(); moves != 0; moves = moves.Rest() {
			best = max(best, memo.score(b.Play(moves.First())).Before())
		}
		memo[b] = best
	}
	return best
}

func anyBoard(t *rapid.T, squares int) board.Board {
	b := board.Board{Form: board.Form{Optional: rapid.Bool().Draw(t, "optional")}}
	for _, square := range rapid.SliceOfN(rapid.IntRange(0, 2), squares-3, squares).Draw(t, "squares") {
		b.Mine |= board.Set(square&1) << b.Length
		b.Theirs |= board.Set(square>>1) << b.Length
		b.Length++
	}
	return b
}

func armies(n int) board.Board {
	army := board.Set(1)<<n - 1
	return board.Board{Mine: army, Theirs: army << (n + 1), Form: board.Form{Length: uint8(2*n + 1)}}
}

// everyBoard visits all boards of up to so many squares, with both jump settings.
func everyBoard(squares uint8, visit func(board.Board)) {
	for length := uint8(1); length <= squares; length++ {
		for coins := range board.Set(1) << length {
			for mine := coins; mine != 0; mine = (mine - 1) & coins {
				for _, optional := range []bool{false, true} {
					visit(board.Board{Mine: mine, Theirs: coins ^ mine, Form: board.Form{Length: length, Optional: optional}})
				}
			}
		}
	}
}

func TestReducingKeepsTheScore(t *testing.T) {
	memo, changed := plain{}, 0
	check := func(b board.Board) {
		reduced := b.Reduced()
		if memo.score(reduced) != memo.score(b) {
			t.Fatalf("%+v scores %d, but reduced to %+v, %d", b, memo.score(b), reduced, memo.score(reduced))
		}
		if reduced != b {
			changed++
		}
	}
	everyBoard(10, check)
	rapid.Check(t, func(t *rapid.T) { check(anyBoard(t, 16)) })
	if changed == 0 {
		t.Error("no board was reduced")
	}
}

func TestRacesAreCountedRight(t *testing.T) {
	memo, races := plain{}, 0
	everyBoard(10, func(b board.Board) {
		if mine, theirs, ok := b.Race(); ok {
			races++
			if raceScore(mine, theirs) != memo.score(b) {
				t.Fatalf("%+v: counted %d against %d steps, but it scores %d", b, mine, theirs, memo.score(b))
			}
		}
	})
	if races == 0 {
		t.Error("no board was a race")
	}
}

func TestSolverAgreesWithThePlainSearch(t *testing.T) {
	memo, s := plain{}, New(t.Context(), Limits{Memory: 32 << 20})
	check := func(b board.Board) {
		want := memo.score(b)
		if wins, err := s.Wins(b); err != nil || wins != want.Wins() {
			t.Fatalf("%+v: wins is %v, %v; the score is %d", b, wins, err, want)
		}
		if got, err := s.Score(b); got != want {
			t.Fatalf("%+v: got %d, %v, want %d", b, got, err, want)
		}
	}
	everyBoard(9, check)
	rapid.Check(t, func(t *rapid.T) { check(anyBoard(t, 16)) })
	for length := uint8(1); length <= 9; length++ {
		check(board.Board{Form: board.Form{Length: length, Placing: true}})
		check(board.Board{Form: board.Form{Length: length, Placing: true, Optional: true}})
	}
}

func TestALimitNeverChangesAnAnswer(t *testing.T) {
	memo := plain{}
	rapid.Check(t, func(r *rapid.T) {
		s := New(t.Context(), Limits{Memory: rapid.Int64Range(0, 1<<13).Draw(r, "memory")})
		for _, b := range []board.Board{anyBoard(r, 14), armies(6), anyBoard(r, 14)} {
			if wins, err := s.Wins(b); err == nil && wins != memo.score(b).Wins() {
				r.Fatalf("%+v: wrong winner", b)
			}
			if got, err := s.Score(b); err == nil && got != memo.score(b) {
				r.Fatalf("%+v: got %d, want %d", b, got, memo.score(b))
			}
		}
	})
}
