package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const (
	start      = "B:W21-32:B1-12"
	doubleJump = "W:W22,25:B11,12,18"
	twoRoutes  = "B:W6,7,14,15:B2"
)

func TestMovesAsPeopleWriteThem(t *testing.T) {
	for _, c := range []struct{ fen, text, want string }{
		{start, " 11 - 15\r\n", "11-15"},
		{start, "11x15", "11-15"},
		{start, "F6–E5", "11-15"},
		{doubleJump, "22-15-8", "22x15x8"},
		{doubleJump, "22×8", "22x15x8"},
		{doubleJump, "c3:e5:g7", "22x15x8"},
		{twoRoutes, "2x9x18", "2x9x18"},
	} {
		if m, err := position(t, c.fen).ParseMove(c.text); err != nil || m.String() != c.want {
			t.Errorf("%q in %s: got %v, %v; want %s", c.text, c.fen, m, err, c.want)
		}
	}
}

func TestABadMoveNamesItsCause(t *testing.T) {
	for _, c := range []struct{ fen, text, cause string }{
		{start, "", "is not a move"},
		{start, "11", "is not a move"},
		{start, "11-33", "outside 1 to 32"},
		{start, "15-19", "no piece on 15"},
		{start, "22-18", "it is Black's turn"},
		{start, "7-11", "square 11 is occupied"},
		{start, "11-19", "one square diagonally"},
		{"B:W32:B15", "15-11", "cannot move backward"},
		{"B:W32:B28", "28-32", "no move left"},
		{doubleJump, "25-21", "a jump is compulsory"},
		{doubleJump, "22x15", "must be finished, as 22x15x8"},
		{twoRoutes, "2x18", "ambiguous"},
	} {
		if _, err := position(t, c.fen).ParseMove(c.text); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%q in %s: got %v, want an error with %q", c.text, c.fen, err, c.cause)
		}
	}
}

func TestAMangledMoveIsRefusedOrLegal(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for range 2000 {
		p := position(t, anyGrid(random).fen())
		for _, m := range p.Moves() {
			text := mangled(m.String(), random)
			if got, err := p.ParseMove(text); err == nil && !slices.Contains(p.Moves(), got) {
				t.Fatalf("%q in %v was read as the illegal %v", text, p, got)
			}
		}
	}
}
