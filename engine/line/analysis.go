package line

import (
	"context"
	"sort"

	"doublecorner/engine/line/internal/solve"
)

// A Verdict is the answer to a question that the solver may not have settled.
type Verdict uint8

// The three verdicts.
const (
	Unknown Verdict = iota
	No
	Yes
)

// A MoveValue is a move with its value. The plies count the move itself.
type MoveValue struct {
	Move  Move
	Value Value
}

// An Analysis is all that the solver could prove of a position.
type Analysis struct {
	Value    Value
	Moves    []MoveValue // every legal move, best first
	Line     []Move      // best play to the end if Value is timed; otherwise one winning move, or nothing
	Zugzwang Verdict     // the side to move loses, but would win if it could hand over the turn
}

// Analyse proves as much as the limits allow, winners before lengths, and leaves the rest unknown. It fails only
// when ctx is cancelled.
func Analyse(ctx context.Context, p Position, limits Limits) (Analysis, error) {
	s := limits.solver(ctx)
	a := Analysis{Value: p.value(s), Zugzwang: p.zugzwang(s)}
	for _, m := range p.Moves() {
		a.Moves = append(a.Moves, MoveValue{m, p.Play(m).value(s)})
	}
	a.Value, a.Line = p.timedValue(s), p.bestLine(s)
	for i, entry := range a.Moves {
		if value := p.Play(entry.Move).timedValue(s); value.Timed {
			value.Plies++
			a.Moves[i].Value = value
		}
		if a.Value.Timed && len(a.Line) > 0 && entry.Move == a.Line[0] {
			a.Moves[i].Value = a.Value
		}
	}
	sort.SliceStable(a.Moves, func(i, j int) bool { return a.Moves[i].Value.rank(p.turn) > a.Moves[j].Value.rank(p.turn) })
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	return a, nil
}

// rank orders values for a side: quick wins, slow wins, untimed wins, the unknown, slow losses, quick losses and
// untimed losses.
func (v Value) rank(side Side) int {
	const longest = MaxSquares * MaxSquares
	switch {
	case !v.Known:
		return 0
	case v.Winner != side:
		return v.Plies - longest
	case v.Timed:
		return longest - v.Plies
	}
	return 1
}

func (p Position) zugzwang(s *solve.Solver) Verdict {
	value := p.value(s)
	if p.Outcome().Over || value.Known && value.Winner == p.turn {
		return No
	}
	switch handedOver := p.withTurn(p.turn.Opponent()).value(s); {
	case !value.Known || !handedOver.Known:
		return Unknown
	case handedOver.Winner == p.turn:
		return Yes
	}
	return No
}

func (p Position) bestLine(s *solve.Solver) []Move {
	var moves []Move
	for !p.Outcome().Over {
		m, value, ok := p.provedMove(s, p.Moves())
		if ok {
			moves, p = append(moves, m), p.Play(m)
		}
		if !ok || !value.Timed {
			break
		}
	}
	return moves
}
