package game

import "doublecorner/engine/rules"

// GridSquares is the number of playable squares on a Grid.
const GridSquares = 32

func isStandardCheckers(setup Setup) bool { return setup.Start == rules.Start().String() }

// Checkers returns the game in the engine's own terms, if it is American checkers.
func (g *Game) Checkers() (*rules.Game, bool) {
	c, ok := g.referee.(checkersReferee)
	return c.game, ok
}

// CheckersRecord is a run of legal moves as a record. A game may have been played on past the 40-move rule, so the
// record starts afresh there.
func CheckersRecord(start rules.Position, moves []rules.Move) Record {
	count := rules.NewGame(start)
	for _, move := range moves {
		if count.Play(move) != nil {
			count = rules.NewGame(count.Position().Play(move))
		}
	}
	return Record{Checkers.From(count.Start().String()), Notations(count.Moves())}
}

// Notations spells the engine's moves.
func Notations(moves []rules.Move) (spelled []Notation) {
	for _, move := range moves {
		spelled = append(spelled, Notation(move.String()))
	}
	return spelled
}

type checkersReferee struct{ game *rules.Game }

func newCheckersReferee(setup Setup) (referee, error) {
	start, err := rules.ParseFEN(setup.Start)
	if err != nil {
		return nil, err
	}
	return checkersReferee{rules.NewGame(start)}, nil
}

// CheckersSide converts the engine's name for a side.
func CheckersSide(side rules.Side) Side {
	if side == rules.Black {
		return First
	}
	return Second
}

// CheckersLine converts a run of the engine's moves, of which the first is by a given side.
func CheckersLine(moves []rules.Move, first rules.Side) []Move {
	line := describe(moves, CheckersSide(first))
	for i := 1; i < len(line); i++ {
		line[i].Side = line[i-1].Side.Opponent()
	}
	return line
}

func (c checkersReferee) Position() string { return c.game.Position().String() }

func (checkersReferee) Size() int { return GridSquares }

func (c checkersReferee) Turn() Side { return CheckersSide(c.game.Position().Turn()) }

func (c checkersReferee) PliesToDraw() (int, bool) {
	return rules.DrawPlies - c.game.QuietPlies(), true
}

func (checkersReferee) Forbidden() []Square { return nil }

func (c checkersReferee) Ending() Ending {
	position := c.game.Position()
	outcome := c.game.Outcome()
	switch {
	case outcome == rules.InPlay:
		return Ending{}
	case outcome == rules.Draw && c.game.QuietPlies() >= rules.DrawPlies:
		return Ending{Cause: NoProgress}
	case outcome == rules.Draw:
		return Ending{Cause: Repeated}
	case position.Count(position.Turn()) == 0:
		return Ending{Cause: NoPieces, Winner: c.Turn().Opponent()}
	}
	return Ending{Cause: Blocked, Winner: c.Turn().Opponent()}
}

func (c checkersReferee) at(square Square) (Piece, bool) {
	piece, ok := c.game.Position().At(rules.Square(square))
	return Piece{Square: square, Side: CheckersSide(piece.Side), King: piece.King}, ok
}

func (c checkersReferee) moves() []Move { return describe(c.game.Position().Moves(), c.Turn()) }

func (c checkersReferee) play(notation Notation) error {
	move, err := c.game.Position().ParseMove(string(notation))
	if err != nil {
		return err
	}
	return c.game.Play(move)
}

func (c checkersReferee) adopt(setup Setup) { c.game.DrawByRepetition(setup.Repetition) }
