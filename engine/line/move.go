package line

import (
	"slices"
	"strconv"
	"strings"

	"doublecorner/engine/line/internal/board"
)

// A Move is a step, a jump, a placement or a pass. Equal moves compare equal with ==.
type Move struct {
	from, to Square // a placement has no from, and a pass has neither
}

// IsPass reports whether m is the pass of a side that has nowhere to place a coin.
func (m Move) IsPass() bool { return m.to == 0 }

// Path is the starting square and every landing square. It is one square for a placement, and empty for a pass.
func (m Move) Path() []Square {
	switch {
	case m.IsPass():
		return nil
	case m.from == 0:
		return []Square{m.to}
	}
	path := []Square{m.from}
	for _, captured := range m.Captures() {
		path = append(path, captured+m.forward())
	}
	if len(path) == 1 {
		path = append(path, m.to)
	}
	return path
}

// Captures is the squares of the coins taken, in the order in which they are jumped.
func (m Move) Captures() []Square {
	if m.from == 0 {
		return nil
	}
	var captures []Square
	for hop := range (m.to - m.from) * m.forward() / 2 {
		captures = append(captures, m.from+(2*hop+1)*m.forward())
	}
	return captures
}

func (m Move) forward() Square {
	if m.to < m.from {
		return -1
	}
	return 1
}

// String is "2-3" for a step, "5x3x1" for a jump, "@4" for a placement, or "pass".
func (m Move) String() string {
	switch {
	case m.IsPass():
		return "pass"
	case m.from == 0:
		return "@" + strconv.Itoa(int(m.to))
	case m.Captures() == nil:
		return join(m.Path(), "-")
	}
	return join(m.Path(), "x")
}

func join(squares []Square, separator string) string {
	numbers := make([]string, len(squares))
	for i, square := range squares {
		numbers[i] = strconv.Itoa(int(square))
	}
	return strings.Join(numbers, separator)
}

// Moves lists the legal moves in the order of their last squares, no two of which are the same.
func (p Position) Moves() []Move {
	legal := p.board.Moves()
	if legal == board.Pass {
		return []Move{{}}
	}
	var moves []Move
	for _, to := range p.squaresOf(legal) {
		moves = append(moves, p.move(p.set(to)))
	}
	return moves
}

func (p Position) move(to board.Set) Move {
	switch {
	case to == board.Pass:
		return Move{}
	case p.Placing():
		return Move{to: p.square(to)}
	}
	return Move{p.square(p.board.Origin(to)), p.square(to)}
}

// Play returns the position after m, which must be one of p's moves.
func (p Position) Play(m Move) Position {
	return Position{p.board.Play(p.bit(m)), p.turn.Opponent()}
}

// ParseMove reads a legal move as [Move.String] writes it. Case and spaces are ignored, "x" and "-" are alike, a
// placement needs no "@", and a jump needs only its first and last squares. The error says why a move is illegal.
func (p Position) ParseMove(text string) (Move, error) {
	if p.Outcome().Over {
		return Move{}, newError(gameOver)
	}
	path, err := parsePath(tidy(text))
	if err != nil {
		return Move{}, err
	}
	for _, m := range p.Moves() {
		if slices.Equal(path, m.Path()) || m.from != 0 && slices.Equal(path, []Square{m.from, m.to}) {
			return m, nil
		}
	}
	return Move{}, p.whyIllegal(path)
}

func parsePath(text string) ([]Square, error) {
	if strings.EqualFold(text, "pass") {
		return nil, nil
	}
	var path []Square
	for _, field := range fields(text, " @xX×"+dashes) {
		number, err := strconv.Atoi(field)
		if err != nil {
			path = nil
			break
		}
		path = append(path, Square(number))
	}
	if path == nil {
		return nil, newError(notAMove, text)
	}
	return path, nil
}

// whyIllegal says why a path is that of no legal move.
func (p Position) whyIllegal(path []Square) error {
	for _, square := range path {
		if p.set(square) == 0 {
			return newError(squareOutOfRange, square)
		}
	}
	if len(path) == 0 {
		return newError(illegalPass)
	}
	from, to := path[0], path[len(path)-1]
	_, taken := p.At(to)
	switch {
	case p.Placing() && len(path) > 1:
		return newError(stillPlacing)
	case !p.Placing() && len(path) == 1:
		return newError(oneSquareOnly)
	case !p.Placing() && p.board.Mine&p.set(from) == 0:
		return newError(noCoin, p.turn, from)
	case taken:
		return newError(squareOccupied, to)
	case p.Placing():
		return newError(forbiddenPlacement)
	case p.set(to) < p.set(from):
		return newError(backwardMove)
	case p.Jumps() == Compulsory && p.board.Jumps() != 0:
		return newError(compulsoryJump)
	}
	return newError(notAStep)
}
