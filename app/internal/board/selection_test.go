package board

import (
	"maps"
	"slices"
	"testing"

	"doublecorner/app/internal/game"
)

var (
	opening    = game.Checkers.Standard()
	doubleJump = game.Checkers.From("W:W22,30:B11,12,18")
	// twoWays has a jump from 2 to 18 by 9, and another by 11.
	twoWays  = game.Checkers.From("B:W6,7,14,15:B2")
	optional = game.Setup{Kind: game.Line, Start: "DP_P__P", OptionalJumps: true}
)

type squares = []game.Square

func marked(state State, mark Marks) (found squares) {
	for _, square := range slices.Sorted(maps.Keys(state.Marks)) {
		if state.Marks[square].Has(mark) {
			found = append(found, square)
		}
	}
	return found
}

func TestTapsAndDropsBuildAMove(t *testing.T) {
	for name, c := range map[string]struct {
		setup game.Setup
		taps  squares
		drop  game.Square
		// The rest is what they lead to. Selected and targets matter only while there is no move.
		move              game.Notation
		refusal           Refusal
		need              Need
		selected, targets squares
	}{
		"a step":                 {setup: opening, taps: squares{11, 15}, move: "11-15"},
		"the same piece again":   {setup: opening, taps: squares{11, 11}, selected: squares{11}, targets: squares{15, 16}},
		"another piece":          {setup: opening, taps: squares{11, 12}, selected: squares{12}, targets: squares{16}},
		"a blocked piece":        {setup: opening, taps: squares{11, 1}, refusal: OwnPiece},
		"the other side's piece": {setup: opening, taps: squares{22}, refusal: OtherSidesPiece},
		"a square out of reach":  {setup: opening, taps: squares{11, 20}, refusal: EmptySquare},
		"an idle tap":            {setup: opening, taps: squares{20}},
		"a piece with no jump":   {setup: doubleJump, taps: squares{30}, refusal: OwnPiece, need: NeedJump},
		"a tap astray in a jump": {setup: doubleJump, taps: squares{22, 15, 30}, refusal: OwnPiece, need: NeedNextHop, selected: squares{15}, targets: squares{8}},
		"a jump hop by hop":      {setup: doubleJump, taps: squares{22, 15, 8}, move: "22x15x8"},
		"a drop over two hops":   {setup: doubleJump, taps: squares{22}, drop: 8, move: "22x15x8"},
		"a drop where it was":    {setup: doubleJump, taps: squares{22}, drop: 22, need: NeedJump, selected: squares{22}, targets: squares{15}},
		"a drop with two ways":   {setup: twoWays, taps: squares{2}, drop: 18, refusal: EmptySquare, need: NeedJump},
		"a jump that may stop":   {setup: optional, taps: squares{1, 3}, need: NeedNextHopOrStop, selected: squares{3}, targets: squares{5}},
		"a placement":            {setup: game.Negotiated(3), taps: squares{2}, move: "@2"},
	} {
		g := game.MustReplay(game.Record{Setup: c.setup})
		s := NewSelection(g)
		var move game.Move
		var complete bool
		for _, square := range c.taps {
			move, complete = s.Tap(square)
		}
		if c.drop != 0 {
			move, complete = s.Drop(c.drop)
		}
		if move.Notation != c.move || complete != (c.move != "") {
			t.Errorf("%s: the move is %q, complete: %t", name, move.Notation, complete)
		}
		if complete {
			continue
		}
		state := Of(g)
		s.Show(&state)
		selected, targets := marked(state, Selected), marked(state, Target)
		if s.refusal != c.refusal || s.Need() != c.need || !slices.Equal(selected, c.selected) || !slices.Equal(targets, c.targets) {
			t.Errorf("%s: refusal %d and need %d, with %v selected and %v lit", name, s.refusal, s.Need(), selected, targets)
		}
	}
}

func TestAJumpIsShownPartWayAndStopsOnlyWhereItMay(t *testing.T) {
	for setup, c := range map[game.Setup]struct {
		from, over, to game.Square
		stop           game.Notation
	}{doubleJump: {22, 18, 15, ""}, optional: {1, 2, 3, "1x3"}} {
		g := game.MustReplay(game.Record{Setup: setup})
		s, state := NewSelection(g), Of(g)
		s.Tap(c.from)
		s.Tap(c.to)
		s.Show(&state)
		if !s.MidJump() || game.Standing(state.Pieces, c.to) < 0 || game.Standing(state.Pieces, c.over) >= 0 || state.Position != setup.Start {
			t.Errorf("part-way, the board is %+v", state)
		}
		if move, _ := s.Stop(); move.Notation != c.stop {
			t.Errorf("in %s, stopping gives %q", setup.Start, move.Notation)
		}
		s.Clear()
		state = Of(g)
		s.Show(&state)
		if s.MidJump() || !slices.Equal(state.Pieces, g.Pieces()) {
			t.Errorf("once cleared, the board is %+v", state)
		}
	}
}

func TestTheZeroSelectionTakesNothing(t *testing.T) {
	var s Selection
	_, complete := s.Tap(11)
	if complete || s.refusal != NotRefused {
		t.Errorf("got %+v", s)
	}
}
