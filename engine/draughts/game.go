package draughts

import "slices"

// An Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	InPlay Outcome = iota
	FirstWins
	SecondWins
	Draw
)

// WinFor is the outcome in which side has won.
func WinFor(side Side) Outcome {
	if side == First {
		return FirstWins
	}
	return SecondWins
}

// A Game is a starting position and the legal moves played from it.
type Game struct {
	stages           []stage // the start, then one for each move
	drawByRepetition bool
}

type stage struct {
	reachedBy  Move
	position   Position
	quietPlies int
}

// NewGame starts a game from a position, with a draw count of zero.
func NewGame(start Position) *Game { return &Game{stages: []stage{{position: start}}} }

func (g *Game) now() stage { return g.stages[len(g.stages)-1] }

// Start is the position in which the game began.
func (g *Game) Start() Position { return g.stages[0].position }

// Position is the position now.
func (g *Game) Position() Position { return g.now().position }

// QuietPlies is the draw count: the plies since the last capture or man's move.
func (g *Game) QuietPlies() int { return g.now().quietPlies }

// Moves returns a copy of the moves played.
func (g *Game) Moves() []Move {
	moves := make([]Move, len(g.stages)-1)
	for i, s := range g.stages[1:] {
		moves[i] = s.reachedBy
	}
	return moves
}

// Play makes a move. If the move is illegal or the game is over, it says so and changes nothing.
func (g *Game) Play(m Move) error {
	if g.Outcome() != InPlay {
		return newError(gameOver)
	}
	now := g.now()
	if !slices.Contains(now.position.Moves(), m) {
		return newError(illegalMove, m, now.position.whyIllegal(m.Path()))
	}
	next := stage{reachedBy: m, position: now.position.Play(m)}
	if now.position.bits().Reversible(m.bits()) {
		next.quietPlies = now.quietPlies + 1
	}
	g.stages = append(g.stages, next)
	return nil
}

// Undo takes back the last move and restores the draw count. It reports whether there was a move to take back.
func (g *Game) Undo() bool {
	if len(g.stages) == 1 {
		return false
	}
	g.stages = g.stages[:len(g.stages)-1]
	return true
}

// Repetitions is how many times the position has stood with the same side to move, this time included.
func (g *Game) Repetitions() int {
	times := 0
	for _, s := range g.stages[len(g.stages)-1-g.QuietPlies():] {
		if s.position == g.Position() {
			times++
		}
	}
	return times
}

// DrawByRepetition turns the tournament draw by threefold repetition on or off. It is off in a new game. Under rules
// that [Rules.DrawsByRepetition], it always holds.
func (g *Game) DrawByRepetition(on bool) { g.drawByRepetition = on }

// DrawsByRepetition reports whether a game is always drawn when a position stands for the third time.
func (r Rules) DrawsByRepetition() bool { return r.national().drawsByRepetition }

// Outcome reports how the game stands. Having no move decides it even on the ply that would have drawn.
func (g *Game) Outcome() Outcome {
	p := g.Position()
	switch winner, over := p.Winner(); {
	case over:
		return WinFor(winner)
	case g.QuietPlies() >= p.DrawPlies(), (g.drawByRepetition || p.Rules().DrawsByRepetition()) && g.Repetitions() >= 3:
		return Draw
	}
	return InPlay
}
