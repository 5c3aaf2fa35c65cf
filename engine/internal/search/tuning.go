package search

// The search's margins are in hundredths of a man, and its depths in plies.
const (
	aspiration      = 12
	threatsAnswered = 1

	glanceDepth  = 2
	glanceMargin = 40

	trialDepth  = 3
	trialMargin = 10
	trialSlope  = 6
	trialTenths = 4

	reduceDepth = 2
	lateMove    = 2
	laterMove   = 5
)
