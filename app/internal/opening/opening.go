// Package opening is the openings of American checkers: the ballots, and the names that players know them by.
package opening

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"doublecorner/engine/draughts"
)

// Opening is some moves from the usual start that players know by a name, or by a ballot's number.
type Opening struct {
	Name   string
	Ballot Ballot
	Moves  []draughts.Move
}

// Position is where the opening leads.
func (o Opening) Position() draughts.Position {
	position := draughts.American.Start()
	for _, move := range o.Moves {
		position = position.Play(move)
	}
	return position
}

// classics has a name and its moves on each line. docs/openings.md gives the two sources of each.
const classics = `Edinburgh: 9-13
Double Corner: 9-14
Denny: 10-14
Kelso: 10-15
Old Faithful: 11-15
Bristol: 11-16
Dundee: 12-16
Single Corner: 11-15 22-18
Cross: 11-15 23-18
Second Double Corner: 11-15 24-19
Ayrshire Lassie: 11-15 24-20
Dyke: 11-15 22-17 15-19
Defiance: 11-15 23-19 9-14 27-23
Old Fourteenth: 11-15 23-19 8-11 22-17 4-8
Glasgow: 11-15 23-19 8-11 22-17 11-16
Laird and Lady: 11-15 23-19 8-11 22-17 9-13
Alma: 11-15 23-19 8-11 22-17 3-8
Centre: 11-15 23-19 8-11 22-17 15-18
Fife: 11-15 23-19 9-14 22-17 5-9
Souter: 11-15 23-19 9-14 22-17 6-9
Maid of the Mill: 11-15 22-17 8-11 17-13 15-18`

// Classics lists the openings that are older than the ballots, the shortest first.
var Classics = sync.OnceValue(func() (openings []Opening) {
	for line := range strings.Lines(classics) {
		name, moves, _ := strings.Cut(line, ":")
		opening := Opening{Name: name}
		for written := range strings.FieldsSeq(moves) {
			move, err := opening.Position().ParseMove(written)
			if err != nil {
				panic(err)
			}
			opening.Moves = append(opening.Moves, move)
		}
		openings = append(openings, opening)
	}
	return openings
})

// Of names a game by its moves from the usual start, in whatever order they were made: by the last classic
// opening that it reached, or by its ballot if that has a name of its own.
func Of(moves []draughts.Move) (found Opening) {
	const longest = 5
	for plies := 1; plies <= min(len(moves), longest); plies++ {
		reached := Opening{Moves: moves[:plies]}.Position()
		same := func(o Opening) bool { return len(o.Moves) == plies && o.Position() == reached }
		if i := slices.IndexFunc(Classics(), same); i >= 0 {
			found.Name = Classics()[i].Name
		}
		if i := slices.IndexFunc(ThreeMove(), same); i >= 0 {
			found.Ballot = ThreeMove()[i].Ballot
			found.Name = cmp.Or(ThreeMove()[i].Name, found.Name)
		}
	}
	return found
}

// OfGame is [Of] for a game from any position. One that was set up has no opening.
func OfGame(start draughts.Position, moves []draughts.Move) Opening {
	if start != draughts.American.Start() {
		return Opening{}
	}
	return Of(moves)
}
