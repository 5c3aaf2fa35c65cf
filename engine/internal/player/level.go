package player

import "doublecorner/engine/internal/eval"

// A Rung is one of the strengths at which the player plays, from 1 to [Top].
type Rung int

// Top is the full engine.
const Top = Rung(len(styles))

// A Level is one of the three rungs that have a name.
type Level uint8

// The levels, weakest first.
const (
	Easy Level = iota
	Medium
	Hard
)

// Rung is where the level stands on the ladder.
func (l Level) Rung() Rung { return [...]Rung{Easy: 7, Medium: 13, Hard: Top}[min(l, Hard)] }

// A style is how a rung chooses its moves. With neither a depth nor learning, it only glances at them.
type style struct {
	// whim is the largest random bonus that a move gets.
	whim eval.Score
	// lapses is how often in a hundred moves it looks less far: a search by a ply, and a glance not even at what the
	// opponent can take in reply.
	lapses int
	// aimless is set if it does not even try to finish a won game, and generous if it likes to give a piece away.
	aimless, generous bool

	depth int
	nodes int64
	// learned gives a search the weights and the endgame tables.
	learned, book bool
}

// hardNodes keeps a reply within a second in wasm.
const hardNodes = 1_500_000

var styles = [...]style{
	{whim: 2000, generous: true, aimless: true},
	{whim: 5000, lapses: 100, aimless: true},
	{whim: 70, lapses: 78},
	{whim: 60, lapses: 56},
	{whim: 50, lapses: 37},
	{whim: 40, lapses: 21},
	{whim: 40, lapses: 8},
	{whim: 30},
	{whim: 30, depth: 1, nodes: 20_000, lapses: 45},
	{whim: 30, depth: 1, nodes: 20_000},
	{whim: 24, depth: 2, nodes: 20_000, lapses: 45},
	{whim: 24, depth: 2, nodes: 20_000},
	{whim: 16, depth: 4, nodes: 20_000},
	{whim: 16, nodes: 400, learned: true},
	{whim: 10, nodes: 2000, learned: true},
	{whim: 8, nodes: 10_000, learned: true},
	{whim: 5, nodes: 80_000, learned: true},
	{whim: 3, nodes: hardNodes, learned: true, book: true},
}

func (r Rung) style() style { return styles[min(max(r, 1), Top)-1] }
