package rules_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"doublecorner/engine/internal/board"
	"doublecorner/engine/rules"
)

// A grid is the rules over again, written plainly and sharing nothing with the bitboards. Row 0 is Black's back row.
type grid struct {
	cells [8][8]byte // 'b' and 'w' are men, 'B' and 'W' kings
	turn  byte
}

func number(row, col int) int { return row*4 + col/2 + 1 }

func place(number int) (row, col int) {
	row = (number - 1) / 4
	return row, (number-1)%4*2 + 1 - row%2
}

func colour(piece byte) byte { return piece | 0x20 }

func isKing(piece byte) bool { return piece == 'B' || piece == 'W' }

func crowns(piece byte, row int) bool { return piece == 'b' && row == 7 || piece == 'w' && row == 0 }

func directions(piece byte) [][2]int {
	all := [][2]int{{1, -1}, {1, 1}, {-1, -1}, {-1, 1}}
	switch piece {
	case 'b':
		return all[:2]
	case 'w':
		return all[2:]
	}
	return all
}

func (g grid) free(row, col int) bool {
	return 0 <= row && row < 8 && 0 <= col && col < 8 && g.cells[row][col] == 0
}

func (g grid) moved(row, col, toRow, toCol int) grid {
	piece := g.cells[row][col]
	if crowns(piece, toRow) {
		piece -= 'a' - 'A'
	}
	g.cells[row][col], g.cells[toRow][toCol] = 0, piece
	return g
}

func (g grid) passed() grid {
	g.turn ^= 'b' ^ 'w'
	return g
}

// moves maps each legal move, as written, to the grid after it.
func (g grid) moves() map[string]grid {
	steps, jumps := map[string]grid{}, map[string]grid{}
	for from := 1; from <= 32; from++ {
		row, col := place(from)
		if colour(g.cells[row][col]) != g.turn {
			continue
		}
		g.jump(row, col, fmt.Sprint(from), jumps)
		for _, d := range directions(g.cells[row][col]) {
			if r, c := row+d[0], col+d[1]; g.free(r, c) {
				steps[fmt.Sprintf("%d-%d", from, number(r, c))] = g.moved(row, col, r, c).passed()
			}
		}
	}
	if len(jumps) > 0 {
		return jumps
	}
	return steps
}

func (g grid) jump(row, col int, route string, found map[string]grid) (jumped bool) {
	piece := g.cells[row][col]
	for _, d := range directions(piece) {
		r, c := row+2*d[0], col+2*d[1]
		if !g.free(r, c) || colour(g.cells[row+d[0]][col+d[1]]) != g.passed().turn {
			continue
		}
		jumped = true
		next, longer := g.moved(row, col, r, c), fmt.Sprintf("%sx%d", route, number(r, c))
		next.cells[row+d[0]][col+d[1]] = 0
		if crowns(piece, r) || !next.jump(r, c, longer, found) {
			found[longer] = next.passed()
		}
	}
	return jumped
}

func (g grid) fen() string {
	lists := map[byte][]string{}
	for n := 1; n <= 32; n++ {
		row, col := place(n)
		entry := fmt.Sprint(n)
		if isKing(g.cells[row][col]) {
			entry = "K" + entry
		}
		lists[colour(g.cells[row][col])] = append(lists[colour(g.cells[row][col])], entry)
	}
	return fmt.Sprintf("%c:W%s:B%s", g.turn-('a'-'A'), strings.Join(lists['w'], ","), strings.Join(lists['b'], ","))
}

// anyGrid scatters pieces, with far more kings and multiple jumps than real games have.
func anyGrid(random *rand.Rand) grid {
	g, squares, kingShare := grid{turn: "bw"[random.IntN(2)]}, random.Perm(32), random.Float64()
	for side, men := range []byte("bw") {
		for _, n := range squares[12*side:][:1+random.IntN(12)] {
			row, col := place(n + 1)
			g.cells[row][col] = men
			if crowns(men, row) || random.Float64() < kingShare {
				g.cells[row][col] -= 'a' - 'A'
			}
		}
	}
	return g
}

func TestMovesAgreeWithAPlainGenerator(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 4000 {
		g := anyGrid(random)
		p, want := position(t, g.fen()), g.moves()
		if p.String() != g.fen() {
			t.Fatalf("%s was read as %v", g.fen(), p)
		}
		if len(p.Moves()) != len(want) {
			t.Fatalf("%v: got %v, want %d moves", p, p.Moves(), len(want))
		}
		for _, m := range p.Moves() {
			if after, legal := want[m.String()]; !legal || p.Play(m).String() != after.fen() {
				t.Fatalf("%v: %v (legal: %v) gave %v, want %s", p, m, legal, p.Play(m), after.fen())
			}
			if parsed, err := p.ParseMove(m.String()); parsed != m {
				t.Fatalf("%v: %v was read back as %v, %v", p, m, parsed, err)
			}
			checkCaptures(t, p, m)
		}
	}
}

func checkCaptures(t *testing.T, p rules.Position, m rules.Move) {
	t.Helper()
	var gone []rules.Square
	for square := rules.Square(1); square <= 32; square++ {
		piece, before := p.At(square)
		if _, after := p.Play(m).At(square); before && !after && piece.Side != p.Turn() {
			gone = append(gone, square)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(m.Captures())), gone) {
		t.Fatalf("%v: %v claims to take %v, but took %v", p, m, m.Captures(), gone)
	}
}

// Perft counts its last ply by a short cut of its own.
func TestPerftAgreesWithAPlainGenerator(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range 2000 {
		g, want := anyGrid(random), 0
		for _, next := range g.moves() {
			want += len(next.moves())
		}
		if got := board.Perft(board.Position(position(t, g.fen())), 2); got != uint64(want) {
			t.Fatalf("%s: got %d paths, want %d", g.fen(), got, want)
		}
	}
}
