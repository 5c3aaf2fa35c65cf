package game

import (
	"slices"
	"strconv"
	"strings"

	"doublecorner/engine"
	"doublecorner/engine/coach"
)

// Opponent is who the player faces: a level of the computer, or a friend.
type Opponent string

// The opponents, spelled as links and saved games spell them. Any other [Level] is such as "level9".
const (
	Easy   Opponent = "easy"
	Medium Opponent = "medium"
	Hard   Opponent = "hard"
	// MatchMe plays at the strength that the player's results have led to.
	MatchMe Opponent = "match"
	// Friend shares the screen.
	Friend Opponent = "friend"
	// Link is a friend with whom each move is exchanged as a link.
	Link Opponent = "link"
)

const levelPrefix = "level"

var namedLevels = []Opponent{engine.Easy: Easy, engine.Medium: Medium, engine.Hard: Hard}

// Level is the computer at one of its strengths. Easy, Medium and Hard are three of them.
func Level(rung coach.Rung) Opponent {
	for level, named := range namedLevels {
		if coach.RungOf(engine.Level(level)) == rung {
			return named
		}
	}
	return Opponent(levelPrefix + strconv.Itoa(int(rung)))
}

// NamedLevelNear is whichever of Easy, Medium and Hard is nearest to a strength.
func NamedLevelNear(rung coach.Rung) Opponent {
	distance := func(o Opponent) int { return int(max(o.Rung()-rung, rung-o.Rung())) }
	return slices.MinFunc(namedLevels, func(a, b Opponent) int { return distance(a) - distance(b) })
}

// Rung is the strength of a level, and 0 for any other opponent.
func (o Opponent) Rung() coach.Rung {
	if level := slices.Index(namedLevels, o); level >= 0 {
		return coach.RungOf(engine.Level(level))
	}
	digits, numbered := strings.CutPrefix(string(o), levelPrefix)
	rung, err := strconv.Atoi(digits)
	if !numbered || err != nil || rung < 1 || rung > int(coach.Top) {
		return 0
	}
	return coach.Rung(rung)
}

// Levels lists the strengths at which the computer plays the game, the weakest first.
func (k Kind) Levels() (levels []Opponent) {
	if !k.Supports(Coaching) {
		return slices.Clone(namedLevels)
	}
	for rung := range coach.Top {
		levels = append(levels, Level(rung+1))
	}
	return levels
}

// Opponents lists those with a name who play the game, in the order in which they are offered.
func (k Kind) Opponents() []Opponent {
	if k.Supports(Coaching) {
		return []Opponent{Easy, Medium, Hard, MatchMe, Friend, Link}
	}
	return []Opponent{Easy, Medium, Hard, Friend, Link}
}

// IsComputer reports whether the engine plays for the opponent.
func (o Opponent) IsComputer() bool { return o != Friend && o != Link }

// IsElsewhere reports whether the player has the screen to themselves, and so plays one side.
func (o Opponent) IsElsewhere() bool { return o != Friend }

// Validate guarantees that the opponent plays a game.
func (o Opponent) Validate(kind Kind) error {
	switch {
	case slices.Contains(kind.Opponents(), o), slices.Contains(kind.Levels(), o):
		return nil
	case o == MatchMe:
		return reasons.New(unmatchedGame)
	case o.Rung() > 0 && !kind.Supports(Coaching):
		return reasons.New(fewLevels)
	}
	return reasons.New(unknownOpponent, strconv.Quote(string(o)))
}
