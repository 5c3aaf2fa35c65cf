package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func replay(t *testing.T, setup Setup, moves ...Notation) *Game {
	t.Helper()
	g, err := Replay(Record{setup, moves})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func anySetup(t *rapid.T) Setup {
	setup := rapid.SampledFrom([]Setup{
		Checkers.Standard(), Line.Standard(), Negotiated(9), {Kind: Line, Start: "D_D_P_P_P__P"},
		{Kind: Checkers, Start: "W:WK10,K14,22:BK1,6,7,15,18"},
	}).Draw(t, "setup")
	setup.OptionalJumps = setup.Kind == Line && rapid.Bool().Draw(t, "optional")
	return setup
}

func TestPiecesKeepTheirSlotsAndAgreeWithTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, err := Replay(Record{Setup: anySetup(t)})
		if err != nil {
			t.Fatal(err)
		}
		for ply := 0; ply < 120 && !g.Ending().Over(); ply++ {
			before, move := g.Pieces(), rapid.SampledFrom(g.Moves()).Draw(t, "move")
			if err := g.Play(move.Notation); err != nil {
				t.Fatal(err)
			}
			after := g.Pieces()
			if slot := Standing(before, move.Path[0]); slot >= 0 && after[slot].Square != move.Path[len(move.Path)-1] {
				t.Fatalf("%s left slot %d on %d", move.Notation, slot, after[slot].Square)
			}
			for square := Square(1); int(square) <= g.Size(); square++ {
				want, occupied := g.At(square)
				if slot := Standing(after, square); occupied != (slot >= 0) || occupied && after[slot] != want {
					t.Fatalf("square %d of %s is drawn wrongly: %v", square, g.Position(), after)
				}
			}
		}
		if history := g.History(); len(history) != len(g.Played())+1 || history[len(history)-1] != g.Position() {
			t.Fatalf("the history %v does not lead to %s", history, g.Position())
		}
	})
}

func TestEndings(t *testing.T) {
	shuffle := slices.Repeat([]Notation{"1-5", "32-28", "5-1", "28-32"}, 20)
	kings := Setup{Kind: Checkers, Start: "B:WK32:BK1"}
	repeating := Setup{Kind: Checkers, Start: kings.Start, Repetition: true}
	for name, test := range map[string]struct {
		setup Setup
		moves []Notation
		want  Ending
	}{
		"last piece taken": {Setup{Kind: Checkers, Start: "W:W22:B18"}, []Notation{"22x15"}, Ending{NoPieces, Second}},
		"blocked man":      {Setup{Kind: Checkers, Start: "B:W32:B28"}, nil, Ending{Blocked, Second}},
		"79 quiet plies":   {kings, shuffle[:79], Ending{}},
		"80 quiet plies":   {kings, shuffle, Ending{Cause: NoProgress}},
		"third repetition": {repeating, shuffle[:8], Ending{Cause: Repeated}},
		"last coin taken":  {Setup{Kind: Line, Start: "DP_"}, []Notation{"1x3"}, Ending{NoPieces, First}},
		"blocked coin":     {Setup{Kind: Line, Start: "DP"}, nil, Ending{Blocked, Second}},
	} {
		if got := replay(t, test.setup, test.moves...).Ending(); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestReplayNamesWhatIsWrong(t *testing.T) {
	for want, record := range map[string]Record{
		`"chess"`: {Setup: Setup{Kind: "chess"}},
		"33":      {Setup: Setup{Kind: Checkers, Start: "W:W33:B1"}},
		"48":      {Setup: Setup{Kind: Line, Start: "30-1-30"}},
		"11-18":   {Checkers.Standard(), []Notation{"11-18"}},
	} {
		if _, err := Replay(record); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want a mention of %s", record, err, want)
		}
	}
}

func TestASideThatCannotPlacePassesUnasked(t *testing.T) {
	g := replay(t, Negotiated(2), "@1")
	if g.Turn() != First || len(g.Moves()) != 1 || g.Moves()[0].Notation != "@2" {
		t.Errorf("after a dime on 1, side %d may play %v", g.Turn(), g.Moves())
	}
}

func TestSpellingsAreExact(t *testing.T) {
	for picture, want := range map[string]string{
		"DD_PP": "2-1-2 {2-1-2 1,2;4,5 DD_PP}",
		"D_D_P": "D_D_P { 1,3;5 D_D_P}",
		"DP_":   "DP_ {  DP_}",
		"___":   "___ {  ___}",
	} {
		if got := fmt.Sprint(Name(picture), " ", Spell(picture)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
