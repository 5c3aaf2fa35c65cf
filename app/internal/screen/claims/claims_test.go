package claims

import (
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/game"
)

func claimsWith(optionalJumps bool) []claim {
	return claims(game.Setup{Kind: game.Line, OptionalJumps: optionalJumps})
}

func TestVerdictsFollowTheSolver(t *testing.T) {
	want := []verdict{isTrue, isTrue, isFalse, isFalse, isTrue, isPartlyTrue, isPartlyTrue, isPartlyTrue}
	for _, optional := range []bool{false, true} {
		for i, c := range claimsWith(optional) {
			if c.verdict != want[i] {
				t.Errorf("%s, optional jumps %v: got %s, want %s", c.title, optional, c.verdict, want[i])
			}
		}
	}
}

func TestAnswersQuoteTheFindings(t *testing.T) {
	all := claimsWith(false)
	for i, words := range map[int]string{
		0: "Dimes win 2-1-2 in 5 moves.",
		1: "17,296 of the 17,296",
		3: "dimes win only 2-1-2, 7-1-7",
		4: "22 moves in 5-1-5 and 98 in 10-1-10",
	} {
		if !strings.Contains(all[i].answer, words) {
			t.Errorf("%q does not say %q", all[i].answer, words)
		}
	}
}

func TestTheStoryOfFourAgainstFourIsTrue(t *testing.T) {
	for _, optional := range []bool{false, true} {
		games := claimsWith(optional)[2].games
		if len(games) != 2 {
			t.Fatalf("there are %d ways, not both", len(games))
		}
		for _, g := range games {
			moves := g.Played()
			ending := []bool{moves[len(moves)-2].IsJump(), moves[len(moves)-1].IsJump()}
			if moves[3].Notation != "7-6" || !slices.Equal(ending, []bool{false, true}) || g.Ending().Winner != game.Second {
				t.Errorf("optional jumps %v: %v", optional, g.History())
			}
		}
	}
}

func TestSquareLawFitsASquare(t *testing.T) {
	if got := (lengths{{2, 12}, {5, 75}}).squareLaw(); got != 3 {
		t.Errorf("got %v, want 3", got)
	}
}
