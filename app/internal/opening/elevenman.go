package opening

import (
	"fmt"
	"slices"

	"doublecorner/app/internal/game"
)

// An 11-man ballot draws, for each side, one of the eight men in front of the back row to take off, and one of the
// seven first moves. Its code is firstElevenMan + lots × the first side's lot + the second side's.
const (
	firstElevenMan Ballot = 1000
	firstMoves            = 7
	lots                  = 8 * firstMoves
)

// A lot is what one side has drawn. Its squares are as the first side sees the board.
type lot int

func (l lot) removed() game.Square { return 5 + game.Square(l/firstMoves) }

// move is the one that was drawn or, if its man is the one removed, that of the man behind into his place.
func (l lot) move(side game.Side) game.Notation {
	drawn := [firstMoves]struct{ behind, from, to game.Square }{{6, 9, 13}, {5, 9, 14}, {7, 10, 14}, {6, 10, 15}, {8, 11, 15}, {7, 11, 16}, {8, 12, 16}}[l%firstMoves]
	if drawn.from == l.removed() {
		drawn.from, drawn.to = drawn.behind, drawn.from
	}
	return game.Notation(fmt.Sprintf("%d-%d", game.OwnSquare(side, drawn.from), game.OwnSquare(side, drawn.to)))
}

// ElevenMan reports whether this is an 11-man ballot.
func (b Ballot) ElevenMan() bool { return firstElevenMan <= b && b < firstElevenMan+lots*lots }

func (b Ballot) lot(side game.Side) lot {
	code := lot(b - firstElevenMan)
	return [...]lot{game.First: code / lots, game.Second: code % lots}[side]
}

// Removed is the square of the man that an 11-man ballot takes from a side.
func (b Ballot) Removed(side game.Side) game.Square {
	return game.OwnSquare(side, b.lot(side).removed())
}

func (b Ballot) elevenManStart() string {
	return game.StartWithout(func(side game.Side, square game.Square) bool { return square == b.lot(side).removed() })
}

// DrawElevenMan draws an 11-man ballot, and draws again if it would lose a man at once. Draw returns a number below n.
func DrawElevenMan(draw func(n int) int) Ballot {
	for {
		if b := firstElevenMan + Ballot(draw(lots*lots)); !b.losesMan() {
			return b
		}
	}
}

// losesMan reports whether the first side can take a man, and lose none in return.
func (b Ballot) losesMan() bool {
	dealt := game.Record{Setup: game.Checkers.From(b.Start())}.With(b.Moves()...)
	return slices.ContainsFunc(game.MustReplay(dealt).Moves(), func(move game.Move) bool {
		return move.IsJump() && !game.MustReplay(dealt.With(move.Notation)).Moves()[0].IsJump()
	})
}
