package search

import (
	"doublecorner/engine/internal/board"
	"doublecorner/engine/rules"
)

// A Root is a position to search, with as much of its game as bears on a draw.
type Root struct {
	Position board.Position
	// Earlier is the positions since the last capture or man's move, oldest first. Their number is the draw count.
	Earlier []board.Position
}

// RootOf is the position that a game has reached.
func RootOf(game *rules.Game) Root {
	root := Root{Position: board.Position(game.Start())}
	for _, m := range game.Moves() {
		root.Play(board.Move(m))
	}
	return root
}

// Play moves the root on by a legal move.
func (r *Root) Play(m board.Move) {
	if r.Position.Reversible(m) {
		r.Earlier = append(r.Earlier, r.Position)
	} else {
		r.Earlier = r.Earlier[:0]
	}
	r.Position = r.Position.Play(m)
}
