package endgame

import (
	"strings"

	"doublecorner/engine/internal/board"
)

// MostPieces is the size of the largest endings that the tables can hold.
const MostPieces = 5

// A Material counts the pieces of the side to move and of its foe. Each material has a table of its own.
type Material struct{ Men, Kings, FoeMen, FoeKings int }

// MaterialOf counts a position's pieces.
func MaterialOf(p board.Position) Material {
	own, foe, kings := p.Own(), p.Foe(), p.Kings()
	return Material{(own &^ kings).Count(), (own & kings).Count(), (foe &^ kings).Count(), (foe & kings).Count()}
}

// Materials lists the endings of up to so many pieces. Each comes after all that a capture or a crowning turns it into.
func Materials(pieces int) (all []Material) {
	for total := 2; total <= pieces; total++ {
		for men := 0; men <= total; men++ {
			for ownMen := 0; ownMen <= men; ownMen++ {
				for ownKings := 0; ownKings <= total-men; ownKings++ {
					if own := ownMen + ownKings; own > 0 && own < total {
						all = append(all, Material{ownMen, ownKings, men - ownMen, total - men - ownKings})
					}
				}
			}
		}
	}
	return all
}

// Pieces is the number of pieces on the board.
func (m Material) Pieces() int { return m.Men + m.Kings + m.FoeMen + m.FoeKings }

// Passed is the same ending with the other side to move.
func (m Material) Passed() Material { return Material{m.FoeMen, m.FoeKings, m.Men, m.Kings} }

// String names the material by its kings and men, as in "KKM-KM".
func (m Material) String() string {
	side := func(kings, men int) string { return strings.Repeat("K", kings) + strings.Repeat("M", men) }
	return side(m.Kings, m.Men) + "-" + side(m.FoeKings, m.FoeMen)
}

// Keys is the size of an array indexed by [Material.Key].
const Keys = MostPieces * MostPieces * MostPieces * MostPieces

// Key numbers the materials in which both sides have a piece.
func (m Material) Key() int {
	return ((m.Men*MostPieces+m.Kings)*MostPieces+m.FoeMen)*MostPieces + m.FoeKings
}
