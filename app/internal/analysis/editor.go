package analysis

import (
	"slices"
	"strconv"
	"strings"

	"doublecorner/app/internal/game"
	"doublecorner/app/internal/play"
	"doublecorner/engine/rules"
)

// Editor is a position that is being set up, by tapping pieces onto the board or by typing its FEN.
type Editor struct {
	// FEN is the position as it was typed, or as it is best written.
	FEN string
	// Brush is the piece that a tap puts down.
	Brush game.Piece
	Near  game.Side

	start rules.Position
	turn  game.Side
	// pieces is the last position that could be drawn. The rules need not accept it.
	pieces []game.Piece
}

// Brushes lists the kinds of piece.
func Brushes() []game.Piece {
	return []game.Piece{{Side: game.First}, {Side: game.First, King: true}, {Side: game.Second}, {Side: game.Second, King: true}}
}

// NewEditor starts from a position, with a side at the near edge.
func NewEditor(fen string, near game.Side) *Editor {
	e := &Editor{Near: near}
	e.Type(fen)
	e.start, _ = e.Position() // Any position is a change from one that cannot be read.
	return e
}

// Changed reports whether there is work to lose.
func (e *Editor) Changed() bool {
	position, err := e.Position()
	return err != nil || position != e.start
}

// Position is the position as it stands. The error says what is wrong with it.
func (e *Editor) Position() (rules.Position, error) { return rules.ParseFEN(e.FEN) }

// Type reads a FEN. One that cannot be read leaves the pieces as they were.
func (e *Editor) Type(fen string) {
	e.FEN = fen
	if g, err := game.Replay(game.Record{Setup: game.Setup{Kind: game.Checkers, Start: fen}}); err == nil {
		e.turn, e.pieces = g.Turn(), g.Pieces()
	}
}

// Tap puts the brush's piece on a square, or takes it off if it is there already.
func (e *Editor) Tap(square game.Square) {
	piece := e.Brush
	piece.Square = square
	wasThere := slices.Contains(e.pieces, piece)
	e.pieces = slices.DeleteFunc(slices.Clone(e.pieces), func(p game.Piece) bool { return p.Square == square })
	if !wasThere {
		e.pieces = append(e.pieces, piece)
	}
	e.write()
}

// Turn is the side to move.
func (e *Editor) Turn() game.Side { return e.turn }

// SetTurn chooses the side to move.
func (e *Editor) SetTurn(side game.Side) {
	e.turn = side
	e.write()
}

// Clear empties the board.
func (e *Editor) Clear() {
	e.pieces = nil
	e.write()
}

// Reset sets out the pieces for a new game.
func (e *Editor) Reset() { e.Type(rules.Start().String()) }

// Board draws the pieces.
func (e *Editor) Board() play.Board {
	return play.Board{Kind: game.Checkers, Size: game.CheckersSquares, Pieces: e.pieces, Near: e.Near}
}

// write spells the pieces out, so that the rules can judge them as they would any FEN.
func (e *Editor) write() {
	var lists [2][]string
	for _, piece := range slices.SortedFunc(slices.Values(e.pieces), func(a, b game.Piece) int { return int(a.Square - b.Square) }) {
		entry := strconv.Itoa(int(piece.Square))
		if piece.King {
			entry = "K" + entry
		}
		lists[piece.Side] = append(lists[piece.Side], entry)
	}
	e.FEN = [...]string{"B", "W"}[e.turn] + ":W" + strings.Join(lists[game.Second], ",") + ":B" + strings.Join(lists[game.First], ",")
}
