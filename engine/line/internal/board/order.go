package board

// Likeliest picks, without a search, the move to try first among some legal ones.
func (b Board) Likeliest(moves Set) Set {
	if b.Placing {
		return b.central(moves)
	}
	if jumps := moves & (b.Theirs << 1) &^ (b.Mine << 1); jumps != 0 {
		return jumps.Last()
	}
	if safe := moves &^ (b.Theirs >> 1); safe != 0 {
		if waiting := safe & (b.Mine.Last() - 1); waiting != 0 {
			return waiting.First()
		}
		return safe.Last()
	}
	return moves.Last()
}

// central is the first of some placements from the middle of the line onwards, or else the last before it.
func (b Board) central(moves Set) Set {
	if onwards := moves &^ (1<<(b.Length/2) - 1); onwards != 0 {
		return onwards.First()
	}
	return moves.Last()
}
