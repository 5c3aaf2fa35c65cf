package game

import (
	"cmp"
	"strings"

	"doublecorner/engine/draughts"
	"doublecorner/engine/line"
)

// MaxLine is the most squares that a line may have.
const MaxLine = line.MaxSquares

// Negotiated is the setup of the negotiated variant on a line of some length.
func Negotiated(squares int) Setup {
	return Setup{Kind: Line, Start: strings.Repeat(string(Empty), squares), Negotiated: true}
}

// isStandardLine takes any a-g-b line for a proper start, and the empty one.
func isStandardLine(setup Setup) bool { return setup.Negotiated || Spell(setup.Start).Counts != "" }

// The characters of a picture.
const (
	Empty = '_'
	Dime  = 'D'
	Penny = 'P'
)

// CoinsIn lists the coins in a picture of a line, which need not be playable.
func CoinsIn(picture string) []Piece {
	var coins []Piece
	for i, coin := range []byte(picture) {
		switch coin {
		case Dime:
			coins = append(coins, Piece{Square: Square(i + 1), Side: First})
		case Penny:
			coins = append(coins, Piece{Square: Square(i + 1), Side: Second})
		}
	}
	return coins
}

// Jumps is the setup's rule for jumps, in the engine's own terms.
func (s Setup) Jumps() line.Jumps {
	if s.OptionalJumps {
		return line.Optional
	}
	return line.Compulsory
}

// Line returns the position in the engine's own terms, if the game is one-dimensional checkers.
func (g *Game) Line() (line.Position, bool) {
	l, ok := g.referee.(*lineReferee)
	if !ok {
		return line.Position{}, false
	}
	return l.position, true
}

// Spellings holds a line in each notation. One that cannot describe it exactly is empty.
type Spellings struct{ Counts, Squares, Picture string }

// Spell writes the picture of a line in the other notations.
func Spell(picture string) Spellings {
	spellings := Spellings{Picture: picture}
	if position, err := line.Parse(picture, line.Compulsory); err == nil {
		spellings.Counts, _ = position.Counts()
		spellings.Squares, _ = position.Squares()
	}
	return spellings
}

// Name is the handiest notation for a line: its counts if they describe it, and otherwise its picture.
func Name(picture string) string { return cmp.Or(Spell(picture).Counts, picture) }

// LineSide converts the engine's name for a side.
func LineSide(side line.Side) Side {
	if side == line.Dimes {
		return First
	}
	return Second
}

// lineReferee passes for a side that cannot place, so in the negotiated variant a side may move twice running.
type lineReferee struct{ position line.Position }

func newLineReferee(setup Setup, _ draughts.Rules) (referee, error) {
	if setup.Negotiated {
		start, err := line.Negotiate(len(setup.Start), setup.Jumps())
		return &lineReferee{start}, err
	}
	start, err := line.Parse(setup.Start, setup.Jumps())
	return &lineReferee{start}, err
}

func (l *lineReferee) Position() string { return l.position.String() }

func (l *lineReferee) Size() int { return l.position.Length() }

func (l *lineReferee) Turn() Side { return LineSide(l.position.Turn()) }

func (*lineReferee) PliesToDraw() (int, bool) { return 0, false }

func (*lineReferee) DrawMoves() int { return 0 }

func (*lineReferee) WhyNotCapture([]Square) error { return nil }

func (l *lineReferee) Forbidden() []Square { return squares(l.position.Forbidden()) }

func (l *lineReferee) Ending() Ending {
	outcome := l.position.Outcome()
	switch {
	case !outcome.Over:
		return Ending{}
	case outcome.Blocked:
		return Ending{Cause: Blocked, Winner: LineSide(outcome.Winner)}
	default:
		return Ending{Cause: NoPieces, Winner: LineSide(outcome.Winner)}
	}
}

func (l *lineReferee) at(square Square) (Piece, bool) {
	side, ok := l.position.At(line.Square(square))
	return Piece{Square: square, Side: LineSide(side)}, ok
}

func (l *lineReferee) moves() []Move {
	return describe(l.position.Moves(), l.Turn(), draughts.American)
}

func (l *lineReferee) play(notation Notation) error {
	move, err := l.position.ParseMove(string(notation))
	if err != nil {
		return err
	}
	l.position = l.position.Play(move)
	if replies := l.position.Moves(); len(replies) == 1 && replies[0].IsPass() {
		l.position = l.position.Play(replies[0])
	}
	return nil
}

func (*lineReferee) adopt(Setup) {}
