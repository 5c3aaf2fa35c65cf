package line

import (
	"context"
	"math/rand/v2"

	"doublecorner/engine/line/internal/board"
	"doublecorner/engine/line/internal/guess"
	"doublecorner/engine/line/internal/solve"
)

// A Level is how well the computer plays. Strength is set in nodes, so it is the same on every device.
type Level uint8

const (
	// Easy errs as a beginner does: it takes what it can, and often moves without looking at the reply.
	Easy Level = iota
	// Medium looks a few moves ahead, and gives nothing away within them.
	Medium
	// Hard is perfect wherever the solver finishes within its budget, and searches deeply elsewhere.
	Hard
)

const (
	easyCareless = 0.4 // the share of its moves that Easy makes without a look ahead
	easyDepth    = 1
	mediumDepth  = 4
	hardDepth    = 64
	guessNodes   = 1_000_000
	solveNodes   = 600_000
)

// A Choice is the computer's move.
type Choice struct {
	Move Move
	// Value is what Hard proved of the position. If it is timed, the move is the fastest win or the slowest loss. If
	// it is known, the move keeps any win. Otherwise, and at the other levels, the move is an estimate.
	Value Value
}

// Choose picks a move or a placement. The seed decides between equals, and the same arguments give the same choice.
// It fails if the game is over or ctx is cancelled.
func Choose(ctx context.Context, p Position, level Level, seed uint64) (Choice, error) {
	moves := p.Moves()
	if len(moves) == 0 {
		return Choice{}, newError(gameOver)
	}
	random := rand.New(rand.NewPCG(seed, uint64(p.board.Mine)*31+uint64(p.board.Theirs)))
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	var choice Choice
	switch {
	case level == Easy && random.Float64() < easyCareless:
		choice.Move = greediest(moves)
	case level == Easy:
		choice.Move = p.guess(ctx, moves, easyDepth)
	case level == Medium:
		choice.Move = p.guess(ctx, moves, mediumDepth)
	default:
		choice = p.hardChoice(ctx, moves)
	}
	if err := ctx.Err(); err != nil {
		return Choice{}, err
	}
	return choice, nil
}

// greediest is the first of the moves that take most coins.
func greediest(moves []Move) Move {
	best := moves[0]
	for _, m := range moves {
		if len(m.Captures()) > len(best.Captures()) {
			best = m
		}
	}
	return best
}

func (p Position) hardChoice(ctx context.Context, moves []Move) Choice {
	s := solve.New(ctx, solve.Limits{Memory: defaultMemory, Nodes: solveNodes})
	m, value, proved := p.provedMove(s, moves)
	if proved {
		return Choice{m, value}
	}
	if value.Winner == p.turn { // a win, but by no move that could be named
		value = Value{}
	}
	return Choice{p.guess(ctx, moves, hardDepth), value}
}

func (p Position) guess(ctx context.Context, moves []Move, depth int) Move {
	if len(moves) == 1 {
		return moves[0]
	}
	candidates := make([]board.Set, len(moves))
	for i, m := range moves {
		candidates[i] = p.bit(m)
	}
	return p.move(guess.Best(ctx, p.board, candidates, depth, guessNodes))
}
