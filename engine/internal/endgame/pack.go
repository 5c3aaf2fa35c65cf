package endgame

import (
	"iter"
	"math"
	"slices"

	"doublecorner/engine/internal/endgame/packed"
)

// AppendEnding packs the tables of a material and appends them to data. The verdicts are laid out in the given order.
func AppendEnding(data []byte, m Material, order Order, verdicts []Verdict) []byte {
	values := slices.Repeat([]packed.Symbol{packed.Free}, len(verdicts))
	distances := slices.Clone(values)
	for entry, p := range m.Positions(order) {
		if v := verdicts[entry]; p.Jumpers() == 0 && p.CanStep() {
			values[entry] = packed.Symbol(v.Value() - Loss)
			if v.Value() == Win && v.Plies() > 1 {
				distances[entry] = packed.Symbol(v.Plies())
			}
		}
	}
	for _, symbols := range [...][]packed.Symbol{values, distances} {
		best := smoothest(m, order, symbols)
		data = packed.Append(append(data, best[:]...), slices.Collect(rearranged(m, order, best, symbols)))
	}
	return data
}

// smoothest finds the order in which a table's symbol changes least often, since that one packs best or nearly so.
func smoothest(m Material, from Order, symbols []packed.Symbol) (best Order) {
	fewest := math.MaxInt
	for _, order := range orders() {
		changes, last := 0, packed.Free
		for symbol := range rearranged(m, from, order, symbols) {
			if symbol != last && symbol != packed.Free {
				changes, last = changes+1, symbol
			}
			if changes >= fewest {
				break
			}
		}
		if changes < fewest {
			best, fewest = order, changes
		}
	}
	return best
}

// rearranged yields the symbols of a table in another order.
func rearranged(m Material, from, to Order, symbols []packed.Symbol) iter.Seq[packed.Symbol] {
	return func(yield func(packed.Symbol) bool) {
		ways, strides := m.ways(), m.Layout(from).strides
		for a := range ways[to[3]] {
			for b := range ways[to[2]] {
				for c := range ways[to[1]] {
					row, stride := a*strides[to[3]]+b*strides[to[2]]+c*strides[to[1]], strides[to[0]]
					for d := range ways[to[0]] {
						if !yield(symbols[row+d*stride]) {
							return
						}
					}
				}
			}
		}
	}
}
