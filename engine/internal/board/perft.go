package board

// Perft counts the move paths of the given length from p, ignoring the draw rule.
func Perft(p Position, depth int) uint64 {
	if depth <= 0 {
		return 1
	}
	return perft(p, make([]List, depth))
}

// perft goes one ply deep for each list. The last ply is counted without being played.
func perft(p Position, lists []List) (paths uint64) {
	moves := p.Moves(&lists[0])
	switch len(lists) {
	case 1:
		return uint64(len(moves))
	case 2:
		for _, m := range moves {
			next := p.Play(m)
			if jumpers := next.Jumpers(); jumpers != 0 {
				paths += uint64(next.captureCount(jumpers, &lists[1]))
			} else {
				paths += uint64(next.StepCount())
			}
		}
	default:
		for _, m := range moves {
			paths += perft(p.Play(m), lists[1:])
		}
	}
	return paths
}
