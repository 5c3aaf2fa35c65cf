// Package setup holds the sheets in which a player sets up a position of checkers or a line of coins.
package setup

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"doublecorner/app/internal/board"
	"doublecorner/app/internal/game"
	"doublecorner/engine/rules"
)

// Position is a position that is being set up, by tapping pieces onto the board or by typing its FEN.
type Position struct {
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

// brushes lists the kinds of piece.
func brushes() []game.Piece {
	return []game.Piece{{Side: game.First}, {Side: game.First, King: true}, {Side: game.Second}, {Side: game.Second, King: true}}
}

// NewPosition starts from a position, with a side at the near edge.
func NewPosition(fen string, near game.Side) *Position {
	p := &Position{Near: near}
	p.Type(fen)
	p.start, _ = p.Parsed() // Any position is a change from one that cannot be read.
	return p
}

// Changed reports whether there is work to lose.
func (p *Position) Changed() bool {
	position, err := p.Parsed()
	return err != nil || position != p.start
}

// Parsed is the position as it stands. The error says what is wrong with it.
func (p *Position) Parsed() (rules.Position, error) { return rules.ParseFEN(p.FEN) }

// Type reads a FEN. One that cannot be read leaves the pieces as they were.
func (p *Position) Type(fen string) {
	p.FEN = fen
	if g, err := game.Replay(game.Record{Setup: game.Checkers.From(fen)}); err == nil {
		p.turn, p.pieces = g.Turn(), g.Pieces()
	}
}

// Tap puts the brush's piece on a square, or takes it off if it is there already.
func (p *Position) Tap(square game.Square) {
	piece := p.Brush
	piece.Square = square
	wasThere := slices.Contains(p.pieces, piece)
	p.pieces = slices.DeleteFunc(slices.Clone(p.pieces), func(other game.Piece) bool { return other.Square == square })
	if !wasThere {
		p.pieces = append(p.pieces, piece)
	}
	p.write()
}

// Turn is the side to move.
func (p *Position) Turn() game.Side { return p.turn }

// SetTurn chooses the side to move.
func (p *Position) SetTurn(side game.Side) {
	p.turn = side
	p.write()
}

// Clear empties the board.
func (p *Position) Clear() {
	p.pieces = nil
	p.write()
}

// Reset sets out the pieces for a new game.
func (p *Position) Reset() { p.Type(rules.Start().String()) }

// Board draws the pieces.
func (p *Position) Board() board.State {
	return board.State{Kind: game.Checkers, Size: game.GridSquares, Pieces: p.pieces, Near: p.Near}
}

// write spells the pieces out, so that the rules can judge them as they would any FEN.
func (p *Position) write() {
	var lists [2][]string
	pieces := slices.Clone(p.pieces)
	sort.SliceStable(pieces, func(i, j int) bool { return pieces[i].Square < pieces[j].Square })
	for _, piece := range pieces {
		entry := strconv.Itoa(int(piece.Square))
		if piece.King {
			entry = "K" + entry
		}
		lists[piece.Side] = append(lists[piece.Side], entry)
	}
	p.FEN = [...]string{"B", "W"}[p.turn] + ":W" + strings.Join(lists[game.Second], ",") + ":B" + strings.Join(lists[game.First], ",")
}
