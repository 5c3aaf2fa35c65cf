package search

// The search's margins are in hundredths of a man, and its depths in plies.
const (
	aspiration      = 8
	threatsAnswered = 1

	glanceDepth  = 2
	glanceMargin = 25

	trialDepth  = 3
	trialMargin = 6
	trialSlope  = 3
	trialTenths = 4

	unguidedDepth = 4
	offerDepth    = 3

	reduceDepth = 2
	lateMove    = 2
	laterMove   = 5
)
