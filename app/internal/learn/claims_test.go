package learn

import (
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/game"
)

func TestVerdictsFollowTheSolver(t *testing.T) {
	want := []Verdict{True, True, False, False, True, PartlyTrue, PartlyTrue, PartlyTrue}
	for _, optional := range []bool{false, true} {
		for i, claim := range NewTrial(optional, nil).Claims {
			if claim.Verdict != want[i] {
				t.Errorf("%s, optional jumps %v: got %s, want %s", claim.Title, optional, claim.Verdict, want[i])
			}
		}
	}
}

func TestAnswersQuoteTheFindings(t *testing.T) {
	claims := NewTrial(false, nil).Claims
	for i, words := range map[int]string{
		0: "Dimes win 2-1-2 in 5 moves.",
		1: "17,296 of the 17,296",
		3: "dimes win only 2-1-2, 7-1-7",
		4: "22 moves in 5-1-5 and 98 in 10-1-10",
	} {
		if !strings.Contains(claims[i].Answer, words) {
			t.Errorf("%q does not say %q", claims[i].Answer, words)
		}
	}
}

func TestEveryLineCanBeTried(t *testing.T) {
	for _, optional := range []bool{false, true} {
		trial := NewTrial(optional, nil)
		for i, claim := range trial.Claims {
			for _, line := range claim.Lines {
				if trial.Try(i, line); trial.View().Match.OptionalJumps != optional || trial.View().Ending.Over() {
					t.Errorf("%s, %s: %s", claim.Title, line, trial.View().Status)
				}
			}
		}
	}
}

func TestTheStoryOfFourAgainstFourIsTrue(t *testing.T) {
	for _, optional := range []bool{false, true} {
		games := NewTrial(optional, nil).Claims[2].Games
		if len(games) != 2 {
			t.Fatalf("there are %d ways, not both", len(games))
		}
		for _, g := range games {
			moves := g.Played()
			ending := []bool{moves[len(moves)-2].IsJump(), moves[len(moves)-1].IsJump()}
			if moves[3].Notation != "7-6" || !slices.Equal(ending, []bool{false, true}) || g.Ending().Winner != game.Second {
				t.Errorf("optional jumps %v: %v", optional, g.Course())
			}
		}
	}
}

func TestSquareLawFitsASquare(t *testing.T) {
	if got := (Lengths{{2, 12}, {5, 75}}).SquareLaw(); got != 3 {
		t.Errorf("got %v, want 3", got)
	}
}
