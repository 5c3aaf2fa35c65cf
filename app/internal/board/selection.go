package board

import (
	"slices"

	"doublecorner/app/internal/game"
)

// Selection builds one move from taps. The zero Selection has no moves to offer.
type Selection struct {
	moves     []game.Move
	pieces    []game.Piece
	forbidden []game.Square
	mustJump  bool
	whyNot    func(path []game.Square) error
	// path is the square of the selected piece, then each square that it has landed on.
	path    []game.Square
	refusal Refusal
	// rule, if set, is the rule of capture that goes with the refusal.
	rule error
}

// NewSelection offers the legal moves of a game's last position.
func NewSelection(g *game.Game) Selection {
	moves := g.Moves()
	mustJump := !g.Setup().JumpsOptional() && slices.ContainsFunc(moves, game.Move.IsJump)
	return Selection{moves: moves, pieces: g.Pieces(), forbidden: g.Forbidden(), mustJump: mustJump, whyNot: g.WhyNotCapture}
}

// Tap selects a piece, or lands the selected one, and returns the move if that completes it. A tap that can do
// neither leaves a [Refusal].
func (s *Selection) Tap(square game.Square) (move game.Move, complete bool) {
	s.refusal = NotRefused
	switch {
	case slices.Contains(s.targets(), square):
		s.path = append(s.path, square)
		if len(s.targets()) == 0 {
			return s.Stop()
		}
	case !slices.Contains(s.movable(), square):
		s.refuse(square)
	case !s.MidJump():
		s.path = []game.Square{square}
	}
	return game.Move{}, false
}

// Drop lets go of a dragged piece. Unlike a tap, it may cover several hops if only one route leads to the square.
func (s *Selection) Drop(square game.Square) (move game.Move, complete bool) {
	if len(s.path) == 0 || s.path[len(s.path)-1] == square {
		return move, false
	}
	hops := s.hopsTo(square)
	if len(hops) == 0 && game.Standing(s.pieces, square) < 0 {
		s.refuse(square)
	}
	for _, hop := range hops {
		move, complete = s.Tap(hop)
	}
	return move, complete
}

// Stop returns the move that ends where the selected piece has got to, if there is one.
func (s *Selection) Stop() (move game.Move, complete bool) {
	for _, route := range s.routes() {
		if len(route.Path) == len(s.path) {
			return route, true
		}
	}
	return move, false
}

// Clear takes back the taps so far.
func (s *Selection) Clear() { s.path, s.refusal = nil, NotRefused }

// ForgetRefusal is for when something newer has to be said.
func (s *Selection) ForgetRefusal() { s.refusal = NotRefused }

// MidJump reports whether the selected piece has left its square.
func (s *Selection) MidJump() bool { return len(s.path) > 1 }

// Show marks what can be tapped, and puts the selected piece where it has got to.
func (s *Selection) Show(state *State) {
	if len(s.moves) == 0 {
		return
	}
	state.Mark(Movable, s.movable()...)
	state.Mark(Target, s.targets()...)
	state.Mark(Forbidden, s.forbidden...)
	if s.mustJump {
		state.Mark(MustJump, s.movable()...)
	}
	if len(s.path) > 0 {
		state.Mark(Selected, s.path[len(s.path)-1])
	}
	if s.MidJump() {
		jumped := s.routes()[0].Captures[:len(s.path)-1]
		game.Carry(state.Pieces, s.path, jumped)
		if !state.Kind.TakesPiecesAtOnce() {
			state.Mark(Jumped, jumped...)
		}
		state.Animate = game.Move{}
	}
}

// Need is what the side to move has to do next.
type Need uint8

// The needs.
const (
	NeedMove Need = iota
	NeedJump
	NeedPlacement
	NeedNextHop
	NeedNextHopOrStop
)

// Refusal is why the last tap did nothing, and any rule of capture that goes with that.
func (s *Selection) Refusal() (Refusal, error) { return s.refusal, s.rule }

// Need is what the side to move has to do next.
func (s *Selection) Need() Need {
	_, canStop := s.Stop()
	switch {
	case slices.ContainsFunc(s.moves, game.Move.IsPlacement):
		return NeedPlacement
	case canStop:
		return NeedNextHopOrStop
	case s.MidJump():
		return NeedNextHop
	case s.mustJump:
		return NeedJump
	}
	return NeedMove
}

// Refusal is why the last tap did nothing.
type Refusal uint8

// The refusals.
const (
	NotRefused Refusal = iota
	OtherSidesPiece
	// OwnPiece has no legal move.
	OwnPiece
	// EmptySquare is not where the selected piece, or a new one, may go.
	EmptySquare
)

func (s *Selection) refuse(square game.Square) {
	i, earlier := game.Standing(s.pieces, square), s.rule
	s.rule = nil
	switch {
	case len(s.moves) == 0:
	case i >= 0 && s.pieces[i].Side != s.moves[0].Side:
		s.refusal = OtherSidesPiece
	case i >= 0 && s.MidJump():
		s.refusal = OwnPiece
	case i >= 0:
		s.refusal, s.rule = OwnPiece, s.whyNot([]game.Square{square})
	case len(s.path) > 0:
		s.refusal, s.rule = EmptySquare, s.whyNot(append(slices.Clone(s.path), square))
	case s.Need() == NeedPlacement, earlier != nil: // The square may be where a piece that was refused would land.
		s.refusal, s.rule = EmptySquare, earlier
	}
	if !s.MidJump() {
		s.path = nil
	}
}

// routes lists the moves that begin with the path so far.
func (s *Selection) routes() []game.Move {
	var routes []game.Move
	for _, move := range s.moves {
		if len(move.Path) >= len(s.path) && slices.Equal(move.Path[:len(s.path)], s.path) {
			routes = append(routes, move)
		}
	}
	return routes
}

// targets lists the squares on which the selected piece may land next, or a new coin be placed.
func (s *Selection) targets() []game.Square {
	var targets []game.Square
	for _, move := range s.routes() {
		if (len(s.path) > 0 || move.IsPlacement()) && len(move.Path) > len(s.path) {
			targets = append(targets, move.Path[len(s.path)])
		}
	}
	return targets
}

// movable lists the squares of the pieces that may be selected.
func (s *Selection) movable() []game.Square {
	if s.MidJump() {
		return s.path[len(s.path)-1:]
	}
	var squares []game.Square
	for _, move := range s.moves {
		if !move.IsPlacement() {
			squares = append(squares, move.Path[0])
		}
	}
	return squares
}

// hopsTo returns the landings that take the selected piece to a square, if every way there takes the same pieces in
// the same order.
func (s *Selection) hopsTo(square game.Square) []game.Square {
	if slices.Contains(s.targets(), square) {
		return []game.Square{square}
	}
	var only, taken []game.Square
	for _, move := range s.routes() {
		ahead := move.Path[len(s.path):]
		switch hops := ahead[:slices.Index(ahead, square)+1]; {
		case len(hops) == 0:
		case only == nil:
			only, taken = hops, move.Captures[:len(s.path)-1+len(hops)]
		case !slices.Equal(taken, move.Captures[:len(s.path)-1+len(hops)]):
			return nil
		}
	}
	return only
}
