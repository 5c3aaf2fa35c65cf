package search

// A Depth is how many plies are left to search. Extensions and reductions make it only nominal.
type Depth int

// A Ply is how many moves a position stands from the root.
type Ply int

const (
	maxDepth Depth = 100
	maxPly   Ply   = 128
)
