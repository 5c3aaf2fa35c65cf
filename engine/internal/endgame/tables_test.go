package endgame_test

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"doublecorner/engine/data"
	"doublecorner/engine/internal/board"
	"doublecorner/engine/internal/endgame"
	"doublecorner/engine/internal/endgame/playout"
	"doublecorner/engine/rules"
)

// sample is so many seeded positions of every material.
func sample(each int) (all []board.Position) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, m := range endgame.Materials(endgame.MostPieces) {
		for range each {
			all = append(all, playout.RandomPosition(m, random))
		}
	}
	return all
}

func TestVerdictsFollowFromSuccessors(t *testing.T) {
	tables := shipped(t)
	var list board.List
	for _, p := range sample(300) {
		best := endgame.Loss.In(0)
		for _, m := range p.Moves(&list) {
			if next := tables.Verdict(p.Play(m)); p.Reversible(m) {
				best = max(best, next.Before())
			} else {
				best = max(best, (-next.Value()).In(1))
			}
		}
		if got := tables.Verdict(p); got != best {
			t.Fatalf("%v is %v, but its moves make it %v", rules.Position(p), got, best)
		}
	}
}

func TestASideWithNoPieces(t *testing.T) {
	tables := shipped(t)
	for fen, want := range map[string]string{"B:WK1,K2,K3,K4,K5:B": "loss 0", "W:WK1,K2,K3,K4,K5:B": "win 1"} {
		if got := tables.Verdict(position(t, fen)).String(); got != want {
			t.Errorf("%s: got %s, want %s", fen, got, want)
		}
	}
}

func TestLimit(t *testing.T) {
	five, four := position(t, "B:WK1,K5:BK22,K23,K24"), position(t, "B:WK1:BK22,K23,K24")
	var none *endgame.Tables
	for _, c := range []struct {
		tables     *endgame.Tables
		pieces     int
		five, four endgame.Value
	}{
		{shipped(t).Limit(9), 5, endgame.Win, endgame.Win},
		{shipped(t).Limit(4), 4, endgame.Unknown, endgame.Win},
		{none.Limit(4), 0, endgame.Unknown, endgame.Unknown},
	} {
		if c.tables.Pieces() != c.pieces || c.tables.Value(five) != c.five || c.tables.Value(four) != c.four {
			t.Errorf("%d pieces give %v and %v, want %+v", c.tables.Pieces(), c.tables.Value(five), c.tables.Value(four), c)
		}
		if offered := c.tables.Choices(five, 0) != nil; offered != (c.five != endgame.Unknown) {
			t.Errorf("with %d pieces, choices offered for five: %v", c.pieces, offered)
		}
	}
}

func TestAMissingOrDamagedFileIsRefused(t *testing.T) {
	good, err := fs.ReadFile(data.Files, endgame.File)
	if err != nil {
		t.Fatal(err)
	}
	flipped := slices.Clone(good)
	flipped[len(flipped)/2] ^= 1
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"one bit wrong":  {flipped, endgame.ErrDamaged},
		"cut short":      {good[:len(good)-1], endgame.ErrDamaged},
		"only its start": {good[:26], endgame.ErrDamaged},
		"no endings":     {endgame.Encode(2, nil), endgame.ErrDamaged},
		"six pieces":     {endgame.Encode(6, nil), endgame.ErrFormat},
		"empty":          {nil, endgame.ErrFormat},
		"a web page":     {[]byte("<!doctype html>"), endgame.ErrFormat},
	} {
		if tables, err := endgame.Load(fstest.MapFS{endgame.File: {Data: c.data}}); tables != nil || !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	if tables, err := endgame.Load(fstest.MapFS{}); tables != nil || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("missing: got %v", err)
	}
}

func TestValueAllocatesNothing(t *testing.T) {
	tables, positions := shipped(t), sample(5)
	if n := testing.AllocsPerRun(1, func() {
		for _, p := range positions {
			tables.Value(p)
		}
	}); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkLoad(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		shipped(b)
	}
}

func BenchmarkValue(b *testing.B) {
	tables, positions := shipped(b), sample(1000)
	for i := 0; b.Loop(); i++ {
		tables.Value(positions[i%len(positions)])
	}
}
