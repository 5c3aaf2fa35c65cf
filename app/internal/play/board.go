package play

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

// Marks is the set of things that a square shows besides its piece.
type Marks uint8

// The marks.
const (
	Movable   Marks = 1 << iota // its piece can be picked up
	Selected                    // its piece is in hand
	Target                      // the piece in hand can land here
	MustJump                    // its piece is one of those that must jump
	Hinted                      // it is on the path of the hint
	LastMoved                   // it is on the path of the last move
	Forbidden                   // the side to move may not place a coin here
)

// Has reports whether a mark is in the set.
func (m Marks) Has(mark Marks) bool { return m&mark != 0 }

// Board is all that a screen needs to draw a position and take taps on it.
type Board struct {
	Kind game.Kind
	// Position changes when a move is complete; Pieces follows each hop.
	Position string
	Pieces   []game.Piece
	Size     int
	Phase    Phase
	// Near is the side that sits at the near edge.
	Near   game.Side
	Marks  map[game.Square]Marks
	Arrows []Arrow
	// Last is the move that led here, if any, and Crowned whether it made a king.
	Last    game.Move
	Crowned bool
	// Leap is the last move, if it was made at a stroke and should be shown hop by hop.
	Leap game.Move
}

// Arrow is a move that is pointed out.
type Arrow struct {
	Path []game.Square
	// Far marks the far side's moves in a line of play.
	Far bool
}

// Picture is the bare position of a game.
func Picture(g *game.Game) Board {
	return Board{Kind: g.Kind(), Position: g.Position(), Pieces: g.Pieces(), Size: g.Size(), Marks: map[game.Square]Marks{}}
}

// Mark adds a mark to some squares.
func (b Board) Mark(mark Marks, squares ...game.Square) {
	for _, square := range squares {
		b.Marks[square] |= mark
	}
}

// Point points out a move: by an arrow, or on the line, where arrows would hide the coins, by its squares.
func (b *Board) Point(path []game.Square) {
	if b.Kind == game.Line {
		b.Mark(Hinted, path...)
	} else {
		b.Arrows = append(b.Arrows, Arrow{Path: path})
	}
}

// Trace points out the start of a line of play: as much as the eye can follow if it is a run of jumps, and otherwise
// the first move.
func (b *Board) Trace(line []game.Move) {
	const most = 3
	for i, move := range line[:min(len(line), most)] {
		if i > 0 && !move.IsJump() {
			return
		}
		b.Arrows = append(b.Arrows, Arrow{move.Path, move.Side != b.Near})
	}
}

// Board is the part of the view that takes taps.
func (t *Table) Board() Board {
	board := t.Picture()
	board.Phase, board.Near = t.phase(), t.state.Match.near()
	if t.proposal != nil {
		clear(board.Marks)
		return t.proposal.show(board)
	}
	board.Mark(Movable, t.hand.movable()...)
	board.Mark(Target, t.hand.targets()...)
	if board.Phase == Moving {
		board.Mark(Forbidden, t.game.Forbidden()...)
	}
	if t.hint != nil {
		board.Mark(Hinted, t.hint...)
		board.Point(t.hint)
	}
	if t.hand.mustJump() {
		board.Mark(MustJump, t.hand.movable()...)
	}
	if held, ok := t.hand.held(); ok {
		board.Mark(Selected, held)
	}
	if path := t.hand.path; t.hand.midJump() {
		game.Carry(board.Pieces, path, t.hand.routes()[0].Captures[:len(path)-1])
	}
	if t.leapt {
		board.Leap = t.lastMove()
	}
	return board
}

// Picture is the position with its last move marked, to look at and not to touch.
func (t *Table) Picture() Board {
	board := Picture(t.game)
	board.Last, board.Crowned = t.lastMove(), t.game.Crowned()
	board.Mark(LastMoved, board.Last.Path...)
	return board
}
