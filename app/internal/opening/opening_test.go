package opening

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"doublecorner/app/internal/game"
)

func TestAnOpeningIsNamedByTheLastNamedPositionInAnyOrderOfMoves(t *testing.T) {
	for moves, want := range map[string]Opening{
		"":                                       {},
		"11-15":                                  {Name: "Old Faithful"},
		"11-15 23-18":                            {Name: "Cross"},
		"11-15 23-19 8-11 22-17 4-8 17-13 15-18": {Name: "Old Fourteenth", Ballot: ballotOf("11-15 23-19 8-11")},
		"11-15 22-17 8-11 23-19 11-16":           {Name: "Glasgow", Ballot: ballotOf("11-15 22-17 8-11")},
		"10-14 22-18 12-16":                      {Name: "White Doctor", Ballot: ballotOf("10-14 22-18 12-16")},
	} {
		record := game.Record{Setup: game.Checkers.Standard()}
		for move := range strings.FieldsSeq(moves) {
			record = record.With(game.Notation(move))
		}
		checkers, _ := game.MustReplay(record).Draughts()
		if got := Of(checkers.Moves()); got.Name != want.Name || got.Ballot != want.Ballot {
			t.Errorf("%q is %+v, want %+v", moves, got, want)
		}
	}
}

func ballotOf(moves string) Ballot {
	return Ballot(1 + slices.IndexFunc(ThreeMove(), func(o Opening) bool {
		return o.Moves[0].String()+" "+o.Moves[1].String()+" "+o.Moves[2].String() == moves
	}))
}

func TestEveryThreeMoveOpeningHasItsNumberAndAName(t *testing.T) {
	barred := 0
	for i, opening := range ThreeMove() {
		if int(opening.Ballot) != i+1 || opening.Ballot.Name() == "" || Of(opening.Moves).Ballot != opening.Ballot {
			t.Errorf("opening %d is %+v", i+1, opening)
		}
		if opening.Ballot.Barred() {
			barred++
		}
	}
	for _, o := range Classics() {
		if !regexp.MustCompile(`^[A-Z][A-Za-z ]+$`).MatchString(o.Name) {
			t.Errorf("a classic opening is called %q", o.Name)
		}
	}
	if len(ThreeMove()) != 174 || barred != 18 {
		t.Errorf("%d of %d are barred", barred, len(ThreeMove()))
	}
}

func TestTheElevenManBallotsMakeTheFederationsCountOfPositions(t *testing.T) {
	positions, redrawn := map[string]bool{}, map[string]bool{}
	for b := firstElevenMan; b.ElevenMan(); b++ {
		dealt := game.MustReplay(game.Record{Setup: game.Checkers.From(b.Start())}.With(b.Moves()...))
		positions[dealt.Position()] = true
		if b.losesMan() {
			redrawn[dealt.Position()] = true
		}
		if len(dealt.Pieces()) != 22 || len(b.Moves()) != b.Plies() || dealt.History()[0] != b.Start() {
			t.Fatalf("ballot %d deals %v", b, dealt.Record())
		}
	}
	if len(positions) != 2500 || len(redrawn) != 91 {
		t.Errorf("there are %d positions, of which %d are drawn again", len(positions), len(redrawn))
	}
	random := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		if b := DrawElevenMan(random.IntN); !b.ElevenMan() || b.losesMan() {
			t.Fatalf("drew %d", b)
		}
	}
}

func TestEveryBallotHasANameAndThreeLegalMoves(t *testing.T) {
	drawn := map[Ballot]bool{}
	for seed := range uint32(156) {
		ballot := DrawBallot(seed)
		drawn[ballot] = true
		if g := game.MustReplay(game.Record{Setup: game.Checkers.Standard()}.With(ballot.Moves()...)); len(g.Played()) != 3 || ballot.Plies() != 3 {
			t.Errorf("ballot %d deals %v", ballot, ballot.Moves())
		}
		if ballot.Name() == "" {
			t.Errorf("ballot %d has no name", ballot)
		}
	}
	if len(drawn) != 156 {
		t.Errorf("%d different ballots were drawn", len(drawn))
	}
}
