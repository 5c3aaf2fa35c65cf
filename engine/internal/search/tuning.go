package search

// Margins are in hundredths of a man. Reverse futility applies up to its depth, and the others from theirs.
const (
	// aspirationMargin is the half-width of the first window round the last depth's score.
	aspirationMargin Score = 8
	// threatExtensions is how often in one line the quiescence search answers a threatened capture.
	threatExtensions = 1

	reverseFutilityDepth  Depth = 2
	reverseFutilityMargin Score = 25 // for each ply of depth

	probCutDepth  Depth = 3
	probCutMargin Score = 6
	probCutSlope  Score = 3 // added to the margin for each ply of depth
	probCutTenths       = 4 // of the depth, for the shallow search

	iterativeReductionDepth Depth = 4
	sacrificeReductionDepth Depth = 3

	lateMoveDepth Depth = 2
)

// A step loses a ply once lateMove others have been tried, and two once veryLateMove have.
const (
	lateMove     = 2
	veryLateMove = 5
)
