package game

// Cause is why a game ended. The zero Cause means that it has not.
type Cause string

// The ways to win, then the ways to draw.
const (
	NoPieces Cause = "no pieces"
	Blocked  Cause = "blocked"
	Resigned Cause = "resigned"

	NoProgress Cause = "no progress"
	Repeated   Cause = "repeated"
	Agreed     Cause = "agreed"
)

// Ending is how a game stands. Winner has a meaning only in a game that is over and not drawn.
type Ending struct {
	Cause  Cause `json:"cause"`
	Winner Side  `json:"winner"`
}

// Over reports whether the game has ended.
func (e Ending) Over() bool { return e.Cause != "" }

// Drawn reports whether the game has ended with no winner.
func (e Ending) Drawn() bool {
	return e.Cause == NoProgress || e.Cause == Repeated || e.Cause == Agreed
}
