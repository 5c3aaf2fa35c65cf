package line_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"doublecorner/engine/line"
)

func parse(t rapid.TB, setup string, jumps line.Jumps) line.Position {
	t.Helper()
	p, err := line.Parse(setup, jumps)
	if err != nil {
		t.Fatalf("%s: %v", setup, err)
	}
	return p
}

func play(t *testing.T, p line.Position, moves string) line.Position {
	t.Helper()
	for text := range strings.FieldsSeq(moves) {
		m, err := p.ParseMove(text)
		if err != nil {
			t.Fatalf("%s in %v: %v", text, p, err)
		}
		p = p.Play(m)
	}
	return p
}

func negotiate(t rapid.TB, squares int, jumps line.Jumps) line.Position {
	t.Helper()
	p, err := line.Negotiate(squares, jumps)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func anyJumps(t *rapid.T) line.Jumps {
	return rapid.SampledFrom([]line.Jumps{line.Compulsory, line.Optional}).Draw(t, "jumps")
}

func anyPosition(t *rapid.T, squares int) line.Position {
	others := squares - 2 - rapid.IntRange(0, squares-2).Draw(t, "shorter")
	coins := rapid.SliceOfN(rapid.SampledFrom([]byte("_DP")), others, others).Draw(t, "coins")
	picture := rapid.Permutation(append(coins, 'D', 'P')).Draw(t, "picture")
	return parse(t, string(picture), anyJumps(t)).WithTurn(line.Side(rapid.IntRange(0, 1).Draw(t, "turn")))
}

// successors is a referee that works on the picture, a square at a time.
func successors(p line.Position) []string {
	picture, mine, theirs, forward := p.String(), byte('D'), byte('P'), 1
	if p.Turn() == line.Pennies {
		mine, theirs, forward = theirs, mine, -1
	}
	holds := func(i int, coin byte) bool { return i >= 0 && i < len(picture) && picture[i] == coin }
	canJump := func(i int) bool { return holds(i+forward, theirs) && holds(i+2*forward, '_') }
	var steps, jumps []string
	for from := range len(picture) {
		if !holds(from, mine) {
			continue
		}
		next := []byte(picture)
		if holds(from+forward, '_') {
			next[from], next[from+forward] = '_', mine
			steps = append(steps, string(next))
		}
		for at := from; canJump(at); at += 2 * forward {
			next[at], next[at+forward], next[at+2*forward] = '_', '_', mine
			if p.Jumps() == line.Optional || !canJump(at+2*forward) {
				jumps = append(jumps, string(next))
			}
		}
	}
	if jumps != nil && p.Jumps() == line.Compulsory {
		return jumps
	}
	return append(steps, jumps...)
}

func TestMovesAgreeWithAReferee(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for p := anyPosition(t, line.MaxSquares); ; {
			var got []string
			for _, m := range p.Moves() {
				next := p.Play(m)
				got = append(got, next.String())
				if lost := p.Count(next.Turn()) - next.Count(next.Turn()); lost != len(m.Captures()) {
					t.Fatalf("%v in %v takes %d coins, but lists %v", m, p, lost, m.Captures())
				}
				if read, err := p.ParseMove(m.String()); read != m {
					t.Fatalf("%v in %v reads back as %v, %v", m, p, read, err)
				}
			}
			want := successors(p)
			slices.Sort(got)
			slices.Sort(want)
			if !slices.Equal(got, want) || p.Outcome().Over != (want == nil) {
				t.Fatalf("%v, %v to move: got %v, want %v", p, p.Turn(), got, want)
			}
			if want == nil {
				return
			}
			p = p.Play(rapid.SampledFrom(p.Moves()).Draw(t, "move"))
		}
	})
}

func TestOutcome(t *testing.T) {
	for _, c := range []struct {
		setup, moves string
		want         line.Outcome
	}{
		{"D_P", "", line.Outcome{}},
		{"DP", "", line.Outcome{Over: true, Winner: line.Pennies, Blocked: true}},
		{"DP_", "1x3", line.Outcome{Over: true, Winner: line.Dimes}},
		{"PD_", "2-3", line.Outcome{Over: true, Winner: line.Dimes, Blocked: true}},
	} {
		if got := play(t, parse(t, c.setup, line.Compulsory), c.moves).Outcome(); got != c.want {
			t.Errorf("%s after %q: got %+v, want %+v", c.setup, c.moves, got, c.want)
		}
	}
}

func TestPlacing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := negotiate(t, rapid.IntRange(1, line.MaxSquares).Draw(t, "squares"), anyJumps(t))
		var last line.Move
		for p.Placing() {
			allowed, forbidden := placements(p, p.Turn())
			if allowed == nil {
				allowed = []string{"pass"}
			}
			if fmt.Sprint(p.Moves()) != fmt.Sprint(allowed) || !slices.Equal(p.Forbidden(), forbidden) {
				t.Fatalf("%v: moves %v and forbidden %v, want %v and %v", p, p.Moves(), p.Forbidden(), allowed, forbidden)
			}
			last = rapid.SampledFrom(p.Moves()).Draw(t, "move")
			p = p.Play(last)
		}
		dimes, _ := placements(p, line.Dimes)
		pennies, _ := placements(p, line.Pennies)
		if dimes != nil || pennies != nil || last.IsPass() {
			t.Fatalf("play began on %v after %v", p, last)
		}
		if placer, _ := p.At(last.Path()[0]); placer == p.Turn() {
			t.Fatalf("%v placed last on %v, and move first", placer, p)
		}
	})
}

func placements(p line.Position, side line.Side) (allowed []string, forbidden []line.Square) {
	picture := p.String()
	for i, square := range picture {
		switch {
		case square != '_':
		case strings.Contains(picture[:i]+"DP"[side:side+1]+picture[i+1:], "DP"):
			forbidden = append(forbidden, line.Square(i+1))
		default:
			allowed = append(allowed, fmt.Sprint("@", i+1))
		}
	}
	return allowed, forbidden
}

func TestIllegalMovesSayWhy(t *testing.T) {
	game := parse(t, "DD_DP_P_P", line.Compulsory)
	placing := play(t, negotiate(t, 5, line.Compulsory), "@2")
	for _, c := range []struct {
		p           line.Position
		move, cause string
	}{
		{game, "2-3", "compulsory"},
		{game, "4x6", "followed to its end"},
		{game, "4-3", "never move back"},
		{game, "5-6", "dimes have no coin on square 5"},
		{game, "1-2", "square 2 is taken"},
		{game, "9-10", "no square 10"},
		{game, "3", "a starting square and a landing square"},
		{game, "pass", "may pass"},
		{game, "left", "not a move"},
		{parse(t, "D__P", line.Optional), "1-3", "steps one square"},
		{parse(t, "DP", line.Optional), "1-2", "over"},
		{placing, "@3", "directly left of a penny"},
		{placing, "2-3", "until all are placed"},
	} {
		if _, err := c.p.ParseMove(c.move); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s in %v: got %v, want %q", c.move, c.p, err, c.cause)
		}
	}
}

func Example() {
	p, _ := line.Parse("2-1-2", line.Compulsory)
	for !p.Outcome().Over {
		m := p.Moves()[0]
		p = p.Play(m)
		fmt.Println(m, p)
	}
	fmt.Println(p.Outcome().Winner, "win")
	// Output:
	// 2-3 D_DPP
	// 4x2 DP__P
	// 1x3 __D_P
	// 5-4 __DP_
	// 3x5 ____D
	// dimes win
}
