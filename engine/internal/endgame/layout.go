package endgame

import (
	"iter"

	"doublecorner/engine/internal/board"
)

// kinds is how many kinds of piece there are: men, kings, the foe's men and the foe's kings, in that order.
const kinds = 4

// ways is the number of placements of each kind of piece, taken by itself.
func (m Material) ways() [kinds]int {
	return [kinds]int{ways(manSquares, m.Men), ways(squares, m.Kings), ways(manSquares, m.FoeMen), ways(squares, m.FoeKings)}
}

// An Order lists the kinds of piece from the one that changes fastest along a table to the slowest.
type Order [kinds]uint8

// orders lists every order.
func orders() (all []Order) {
	for n := range 1 << (2 * kinds) {
		o := Order{uint8(n & 3), uint8(n >> 2 & 3), uint8(n >> 4 & 3), uint8(n >> 6)}
		if 1<<o[0]|1<<o[1]|1<<o[2]|1<<o[3] == 1<<kinds-1 {
			all = append(all, o)
		}
	}
	return all
}

// A Layout gives each position of one material its entry in a table. Some entries stand for no position, because
// their pieces would share a square.
type Layout struct {
	strides [kinds]int
	Entries int
}

// Layout lays out the material's table.
func (m Material) Layout(order Order) Layout {
	layout, ways := Layout{Entries: 1}, m.ways()
	for _, kind := range order {
		layout.strides[kind] = layout.Entries
		layout.Entries *= ways[kind]
	}
	return layout
}

// Entry is a position's place in the table. Red's positions are turned round, so that one table serves both sides.
func (l *Layout) Entry(p board.Position) int {
	if p.Turn() == board.Red {
		p = p.Turned()
	}
	own, foe, kings := p.Own().Packed(), p.Foe().Packed(), p.Kings().Packed()
	return Rank(own&^kings)*l.strides[0] + Rank(own&kings)*l.strides[1] +
		Rank(foe&^kings>>(squares-manSquares))*l.strides[2] + Rank(foe&kings)*l.strides[3]
}

// Positions yields each position of the material, with Black to move, and its entry.
func (m Material) Positions(order Order) iter.Seq2[int, board.Position] {
	return func(yield func(int, board.Position) bool) {
		strides := m.Layout(order).strides
		kings, foeKings := Placements(m.Kings, board.All), Placements(m.FoeKings, board.All)
		foeMen := Placements(m.FoeMen, board.All&^board.BlackBackRow)
		for a, men := range Placements(m.Men, board.All&^board.RedBackRow) {
			for c, foeMen := range apart(foeMen, men) {
				for b, kings := range apart(kings, men|foeMen) {
					for d, foeKings := range apart(foeKings, men|foeMen|kings) {
						entry := a*strides[0] + b*strides[1] + c*strides[2] + d*strides[3]
						if !yield(entry, board.New(men|kings, foeMen|foeKings, kings|foeKings, board.Black)) {
							return
						}
					}
				}
			}
		}
	}
}

// apart yields the placements that leave the taken squares alone, each with its rank.
func apart(placements []board.Set, taken board.Set) iter.Seq2[int, board.Set] {
	return func(yield func(int, board.Set) bool) {
		for rank, placement := range placements {
			if placement&taken == 0 && !yield(rank, placement) {
				return
			}
		}
	}
}
