package line

import (
	"errors"
	"fmt"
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

var errGameOver = errors.New("the game is over")

// ParseMove reads a legal move as [Move.String] writes it. Case and spaces are ignored, "x" and "-" are alike, a
// placement needs no "@", and a jump needs only its first and last squares. The error says why a move is illegal.
func (p Position) ParseMove(text string) (Move, error) {
	if p.Outcome().Over {
		return Move{}, errGameOver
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
	return Move{}, errors.New(p.objection(path))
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
		return nil, fmt.Errorf("“%s” is not a move: write 2-3, 5x3x1, @4 or pass", text)
	}
	return path, nil
}

// objection says why a path is that of no legal move.
func (p Position) objection(path []Square) string {
	for _, square := range path {
		if p.set(square) == 0 {
			return fmt.Sprintf("there is no square %d on this line", square)
		}
	}
	if len(path) == 0 {
		return "only a side with nowhere to place a coin may pass"
	}
	from, to := path[0], path[len(path)-1]
	_, taken := p.At(to)
	switch {
	case p.Placing() && len(path) > 1:
		return "no coin moves until all are placed"
	case !p.Placing() && len(path) == 1:
		return "a move needs a starting square and a landing square"
	case !p.Placing() && p.board.Mine&p.set(from) == 0:
		return fmt.Sprintf("%v have no coin on square %d", p.turn, from)
	case taken:
		return fmt.Sprintf("square %d is taken", to)
	case p.Placing():
		return "a dime may not stand directly left of a penny"
	case p.set(to) < p.set(from):
		return "coins never move back"
	case p.Jumps() == Compulsory && p.board.Jumps() != 0:
		return "a jump is compulsory, and must be followed to its end"
	}
	return "a coin steps one square, or jumps an enemy next to it"
}
