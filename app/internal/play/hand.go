package play

import (
	"slices"

	"doublecorner/app/internal/game"
)

// hand builds a move from taps. It knows no rule, only the legal moves.
type hand struct {
	moves []game.Move
	// path is the square of the piece that was picked up, then each square that it has landed on.
	path []game.Square
}

// routes lists the moves that begin with the path so far.
func (h *hand) routes() []game.Move {
	var routes []game.Move
	for _, move := range h.moves {
		if len(move.Path) >= len(h.path) && slices.Equal(move.Path[:len(h.path)], h.path) {
			routes = append(routes, move)
		}
	}
	return routes
}

// targets lists the squares on which the held piece may land next.
func (h *hand) targets() []game.Square {
	var targets []game.Square
	for _, move := range h.routes() {
		if h.holding() && len(move.Path) > len(h.path) {
			targets = append(targets, move.Path[len(h.path)])
		}
	}
	return targets
}

// held returns the square that the piece in hand has got to.
func (h *hand) held() (game.Square, bool) {
	if !h.holding() {
		return 0, false
	}
	return h.path[len(h.path)-1], true
}

// movable lists the squares of the pieces that may be picked up.
func (h *hand) movable() []game.Square {
	if h.midJump() {
		return h.path[len(h.path)-1:]
	}
	var squares []game.Square
	for _, move := range h.moves {
		squares = append(squares, move.Path[0])
	}
	return squares
}

// mustJump reports whether every legal move is a jump.
func (h *hand) mustJump() bool {
	return len(h.moves) > 0 && !slices.ContainsFunc(h.moves, func(m game.Move) bool { return !m.IsJump() })
}

func (h *hand) holding() bool { return len(h.path) > 0 }

func (h *hand) midJump() bool { return len(h.path) > 1 }

func (h *hand) pickUp(square game.Square) { h.path = []game.Square{square} }

func (h *hand) putDown() { h.path = nil }

// land takes the held piece to a target, and returns the move if that completes it.
func (h *hand) land(square game.Square) (move game.Move, complete bool) {
	h.path = append(h.path, square)
	return h.routes()[0], len(h.targets()) == 0
}

// hopsTo returns the landings that take the held piece to a square, if there is just one way there.
func (h *hand) hopsTo(square game.Square) []game.Square {
	if slices.Contains(h.targets(), square) {
		return []game.Square{square}
	}
	var only []game.Square
	for _, move := range h.routes() {
		ahead := move.Path[len(h.path):]
		hops := ahead[:slices.Index(ahead, square)+1]
		switch {
		case len(hops) == 0:
		case only != nil && !slices.Equal(only, hops):
			return nil
		default:
			only = hops
		}
	}
	return only
}
