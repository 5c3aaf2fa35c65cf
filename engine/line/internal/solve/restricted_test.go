package solve

import (
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine/line/internal/board"
	"doublecorner/engine/line/internal/duel"
)

// plainWinners is the plain search for the winner alone: it stops at the first winning move.
type plainWinners map[board.Board]bool

func (memo plainWinners) wins(b board.Board) bool {
	wins, ok := memo[b]
	if !ok {
		for moves := b.Moves(); moves != 0 && !wins; moves = moves.Rest() {
			wins = !memo.wins(b.Play(moves.First()))
		}
		memo[b] = wins
	}
	return wins
}

// everyQuietBoard visits all quiet boards of up to so many squares.
func everyQuietBoard(squares uint8, visit func(board.Board)) {
	for length := uint8(3); length <= squares; length++ {
		for coins := range board.Set(1) << length {
			for mine := coins; mine != 0; mine ^= mine.Last() {
				if b := (board.Board{Mine: mine, Theirs: coins ^ mine, Form: board.Form{Length: length}}); b.Quiet() {
					visit(b)
				}
			}
		}
	}
}

// anyQuietBoard has armies of the given sizes, with a few holes in and behind each.
func anyQuietBoard(t *rapid.T, mine, theirs int) board.Board {
	army := func(coins int) (army board.Set, squares int) {
		army = 1<<coins - 1
		holes := rapid.SliceOfN(rapid.IntRange(0, coins-1), 0, 3).Draw(t, "holes")
		for _, at := range holes {
			army += army &^ (1<<at - 1)
		}
		return army, coins + len(holes)
	}
	first, left := army(mine)
	second, right := army(theirs)
	length := left + rapid.IntRange(1, 3).Draw(t, "gap") + right
	return board.Board{Mine: first, Theirs: second.Mirror(length), Form: board.Form{Length: uint8(length)}}
}

func TestALeadWins(t *testing.T) {
	memo, leads := plainWinners{}, 0
	check := func(b board.Board) {
		if lead := b.Lead(); lead != 0 {
			leads++
			if memo.wins(b) != (lead > 0) {
				t.Fatalf("%+v: a lead of %d did not decide", b, lead)
			}
		}
	}
	everyQuietBoard(15, check)
	rapid.Check(t, func(t *rapid.T) {
		coins := rapid.IntRange(3, 6).Draw(t, "coins")
		b := anyQuietBoard(t, coins+1, coins)
		check(b)
		check(b.Turned())
	})
	if leads == 0 {
		t.Error("no board had a lead")
	}
}

func TestADuelHasTheWinnerOfItsBoard(t *testing.T) {
	memo := plainWinners{}
	everyQuietBoard(15, func(b board.Board) {
		d, ok := duel.Of(b)
		if !ok {
			return
		}
		// A duel is right if each of its moves is, and if every move that it leaves out loses.
		for moves := b.Moves(); moves != 0; moves = moves.Rest() {
			coin, next := (moves.First() >> 1).Mirror(b.Mine.Span()), b.Play(moves.First())
			if d.Moves()&coin == 0 {
				if !memo.wins(next) {
					t.Fatalf("%+v: the winning move %b is left out", b, moves.First())
				}
				continue
			}
			for next.Jumps() != 0 {
				next = next.Play(next.Jumps())
			}
			if want, ok := duel.Of(next); !ok || d.Play(coin) != want {
				t.Fatalf("%+v after %b: got %+v, want %+v", d, coin, d.Play(coin), want)
			}
		}
	})
}

func TestARestrictedDuelProvesOnlyWhatIsTrue(t *testing.T) {
	memo, s := plainWinners{}, New(t.Context(), Limits{Memory: 64 << 20})
	proofs, misses := 0, 0
	check := func(b board.Board) {
		d, ok := duel.Of(b)
		if !ok || b.Mine.Count() < 3 {
			return
		}
		switch proved := s.loses(d); {
		case proved && memo.wins(b):
			t.Fatalf("%+v: the winner is proved to lose", b)
		case proved:
			proofs++
		case !memo.wins(b):
			misses++
		}
	}
	everyQuietBoard(16, check)
	rapid.Check(t, func(t *rapid.T) {
		coins := rapid.IntRange(5, 8).Draw(t, "coins")
		check(anyQuietBoard(t, coins, coins))
	})
	if proofs <= 9*misses {
		t.Errorf("%d losses were proved, but %d were not", proofs, misses)
	}
}

func TestALimitNeverChangesTheWinnerOfADuel(t *testing.T) {
	answers := 0
	for _, b := range []board.Board{armies(restrictedCoins + 1), armies(restrictedCoins + 2)} {
		want := New(t.Context(), Limits{Memory: 64 << 20}).search(b, 0) // unrestricted
		for memory := int64(64); memory < 1<<21; memory += memory / 2 {
			if wins, err := New(t.Context(), Limits{Memory: memory}).Wins(b); err == nil {
				answers++
				if want == unknown || wins != want.Wins() {
					t.Errorf("%+v in %d bytes: got %v, but the score is %d", b, memory, wins, want)
				}
			}
		}
	}
	if answers == 0 {
		t.Error("no limit was enough")
	}
}
