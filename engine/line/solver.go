package line

import (
	"context"

	"doublecorner/engine/line/internal/solve"
)

// ErrTooBig is the solver's answer when it has reached its memory limit. It never guesses.
var ErrTooBig = solve.ErrTooBig

// defaultMemory suits a phone's browser.
const defaultMemory = 32 << 20

// Limits bounds the solver. It forgets nothing, so the memory also bounds its time.
type Limits struct {
	Memory   int64          // bytes; 0 means 32 MB
	Progress func(Progress) // if not nil, called several times a second
}

// Progress is how far the solver has got.
type Progress struct {
	Positions int64 // examined so far
	Memory    int64 // the bytes filled; it gives up when they reach the limit
}

func (l Limits) solver(ctx context.Context) *solve.Solver {
	limits := solve.Limits{Memory: l.Memory}
	if l.Memory == 0 {
		limits.Memory = defaultMemory
	}
	if l.Progress != nil {
		limits.Progress = func(nodes, bytes int64) { l.Progress(Progress{nodes, bytes}) }
	}
	return solve.New(ctx, limits)
}

// Winner proves who wins with best play. The error is [ErrTooBig] or that of ctx, which is polled about every
// millisecond.
func Winner(ctx context.Context, p Position, limits Limits) (Side, error) {
	wins, err := limits.solver(ctx).Wins(p.board)
	if err != nil {
		return Dimes, err
	}
	return p.winner(wins), nil
}

func (p Position) winner(moverWins bool) Side {
	if moverWins {
		return p.turn
	}
	return p.turn.Opponent()
}

// A Value is what is proved of a position or a move. The zero Value claims nothing.
type Value struct {
	Known  bool // Winner is proved
	Winner Side
	Timed  bool // Plies is proved too
	Plies  int  // to the end, when the winner hurries and the loser stalls; placements and passes count
}

// value is who wins, if the solver can tell.
func (p Position) value(s *solve.Solver) Value {
	if wins, err := s.Wins(p.board); err == nil {
		return Value{Known: true, Winner: p.winner(wins)}
	}
	return Value{}
}

// timedValue is who wins and how soon, as far as the solver can tell.
func (p Position) timedValue(s *solve.Solver) Value {
	if score, err := s.Score(p.board); err == nil {
		return Value{Known: true, Winner: p.winner(score.Wins()), Timed: true, Plies: score.Plies()}
	}
	return p.value(s)
}

// provedMove returns the first of some moves that is proved best, or failing that, proved to win.
func (p Position) provedMove(s *solve.Solver, moves []Move) (Move, Value, bool) {
	value := p.value(s)
	if score, err := s.Score(p.board); err == nil {
		if m, ok := p.achieving(s, moves, score); ok {
			return m, p.timedValue(s), true
		}
	}
	if value.Known && value.Winner == p.turn {
		m, ok := p.achieving(s, moves, 0)
		return m, value, ok
	}
	return Move{}, value, false
}

func (p Position) achieving(s *solve.Solver, moves []Move, target solve.Score) (Move, bool) {
	for _, m := range moves {
		if ok, err := s.Achieves(p.board, p.bit(m), target); ok && err == nil {
			return m, true
		}
	}
	return Move{}, false
}
