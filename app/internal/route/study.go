package route

import (
	"doublecorner/app/internal/game"
	"doublecorner/app/internal/opening"
	"doublecorner/engine/draughts/pdn"
)

// PlayBallot starts the first of two games from a ballot, with the player's other choices. No link can ask for that.
type PlayBallot struct{ Ballot opening.Ballot }

// Screen implements [Route].
func (PlayBallot) Screen() Screen { return Play }

// Fragment implements [Route].
func (PlayBallot) Fragment() string { return Game{game.Checkers}.Fragment() }

// Drill has the player make one side's moves from memory: "drill=PDN&side=second&lines=own".
type Drill struct {
	Game pdn.Game
	Side game.Side
	// Own drills the lines of the game. Otherwise the book's are drilled, from the end of the game.
	Own bool
}

// Screen implements [Route].
func (Drill) Screen() Screen { return DrillScreen }

// Fragment implements [Route].
func (d Drill) Fragment() string {
	side, lines := field{name: sideField}, field{name: linesField}
	if d.Side == game.Second {
		side.value = secondSide
	}
	if d.Own {
		lines.value = ownLines
	}
	return gameFragment(drillField, d.Game, side, lines)
}

func parseDrill(record pdn.Game, fields []field) Drill {
	drill := Drill{Game: record, Own: valueOf(fields, linesField) == ownLines}
	if valueOf(fields, sideField) == secondSide {
		drill.Side = game.Second
	}
	return drill
}

// The fields of a drill, and their values.
const (
	sideField             = "side"
	firstSide, secondSide = "first", "second"
	linesField, ownLines  = "lines", "own"
)

// Print lays a game out for paper: "print=PDN".
type Print struct{ Game pdn.Game }

// Screen implements [Route].
func (Print) Screen() Screen { return PrintScreen }

// Fragment implements [Route].
func (p Print) Fragment() string { return gameFragment(printField, p.Game) }
