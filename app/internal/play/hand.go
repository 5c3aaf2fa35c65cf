package play

import (
	"slices"

	"doublecorner/app/internal/game"
)

// hand builds a move from taps. It knows no rule, only the legal moves.
type hand struct {
	moves []game.Move
	// optional is set in a game in which no jump is compulsory.
	optional bool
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

// targets lists the squares on which the held piece may land next, or a new coin be placed.
func (h *hand) targets() []game.Square {
	var targets []game.Square
	for _, move := range h.routes() {
		if (h.holding() || move.IsPlacement()) && len(move.Path) > len(h.path) {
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
		if !move.IsPlacement() {
			squares = append(squares, move.Path[0])
		}
	}
	return squares
}

func (h *hand) mustJump() bool { return !h.optional && slices.ContainsFunc(h.moves, game.Move.IsJump) }

func (h *hand) placing() bool { return slices.ContainsFunc(h.moves, game.Move.IsPlacement) }

// made returns the move that ends where the held piece has got to, if there is one.
func (h *hand) made() (game.Move, bool) {
	for _, move := range h.routes() {
		if len(move.Path) == len(h.path) {
			return move, true
		}
	}
	return game.Move{}, false
}

func (h *hand) canStop() bool {
	_, made := h.made()
	return made
}

func (h *hand) holding() bool { return len(h.path) > 0 }

func (h *hand) midJump() bool { return len(h.path) > 1 }

func (h *hand) pickUp(square game.Square) { h.path = []game.Square{square} }

func (h *hand) putDown() { h.path = nil }

func (h *hand) land(square game.Square) { h.path = append(h.path, square) }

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
