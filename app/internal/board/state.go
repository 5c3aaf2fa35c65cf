// Package board draws a board and builds moves from taps on it. It knows no rule: given the pieces and the legal moves,
// a [Selection] reports the move that was tapped out, and given a [State], the components draw it.
package board

import "doublecorner/app/internal/game"

// Phase is what the board is waiting for.
type Phase string

// The phases, spelled as the page's data-state spells them.
const (
	Loading  Phase = "loading"
	Moving   Phase = "move"
	Thinking Phase = "thinking"
	Over     Phase = "over"
)

// Result is how a game that is over went for those at the screen.
type Result uint8

// The results. A task that is done counts as won, and so does a game that one of two people has won.
const (
	Won Result = iota
	Drawn
	Lost
)

// Marks is the set of things that a square shows besides its piece.
type Marks uint8

// The marks.
const (
	Movable   Marks = 1 << iota // its piece can be selected
	Selected                    // its piece is selected
	Target                      // the selected piece can land here
	MustJump                    // its piece is one of those that must jump
	Hinted                      // it is on the path of the hint
	LastMoved                   // it is on the path of the last move
	Forbidden                   // the side to move may not place a coin here
	Jumped                      // its piece has been jumped, and is in the way until the move ends
)

// Has reports whether a mark is in the set.
func (m Marks) Has(mark Marks) bool { return m&mark != 0 }

// State is all that is needed to draw a board.
type State struct {
	Kind game.Kind
	// Position changes when a move is complete; Pieces follows each hop.
	Position string
	Pieces   []game.Piece
	Size     int
	Phase    Phase
	// Result goes with the phase Over.
	Result Result
	// Near is the side that sits at the near edge.
	Near   game.Side
	Marks  map[game.Square]Marks
	Arrows []Arrow
	// Last is the move that led here, if any, and Crowned whether it made a king.
	Last    game.Move
	Crowned bool
	// Animate is the last move, if its hops were not tapped one by one and so have yet to be shown.
	Animate game.Move
}

// Arrow is a move that is pointed out.
type Arrow struct {
	Path []game.Square
	// Dashed is for a move that is not advice, such as the far side's in a line of play.
	Dashed bool
}

// Of is the position of a game, with its last move marked.
func Of(g *game.Game) State {
	s := State{
		Kind: g.Kind(), Position: g.Position(), Pieces: g.Pieces(), Size: g.Size(),
		Marks: map[game.Square]Marks{}, Last: g.Last(), Crowned: g.Crowned(),
	}
	s.Mark(LastMoved, s.Last.Path...)
	return s
}

// Mark adds a mark to some squares.
func (s State) Mark(mark Marks, squares ...game.Square) {
	for _, square := range squares {
		s.Marks[square] |= mark
	}
}

// PointOut shows a move: by an arrow, or in a row, where an arrow would hide the pieces, by its squares.
func (s *State) PointOut(path []game.Square) {
	if s.Kind.Shape() == game.Row {
		s.Mark(Hinted, path...)
	} else {
		s.Arrows = append(s.Arrows, Arrow{Path: path})
	}
}

// PointOutLine shows the start of a line of play: as much as the eye can follow if it is a run of jumps, and otherwise
// the first move.
func (s *State) PointOutLine(line []game.Move) {
	const most = 3
	for i, move := range line[:min(len(line), most)] {
		if i > 0 && !move.IsJump() {
			return
		}
		s.Arrows = append(s.Arrows, Arrow{move.Path, move.Side != s.Near})
	}
}
